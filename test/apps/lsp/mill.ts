// A small pack without problems. Its second case names a person of the first, and has a `ledger` of its own.

export function card(title, keys = '', text = 'Text.') {
  return `## ${title}\n\n${keys ? `\`\`\`yaml\n${keys}\n\`\`\`\n\n` : ''}${text}\n\n`;
}

export function caseYaml(id, keys) {
  return `format: 1\nid: ${id}\ntitle: A case\n${keys}\n`;
}

export const MILL = {
  'pack.yaml':
    'format: 1\nid: mill\ntitle: The Mill\ncases: [flour, flood]\nboard:\n  Valley: [Weir, Upper Lane]\n  Moor: [Tor]\n',
  'flour/case.yaml': caseYaml(
    'flour',
    [
      'actions: 5',
      'intro: Ask [[miller]].',
      'start:\n  open: 1',
      'decks:\n  2: { id: loft }',
      'facts:\n  short-weight: The sacks are light.',
      'questions:\n  - ask: Who cheats?\n    answer: The miller\n    evidence: short-weight and ledger',
    ].join('\n'),
  ),
  'flour/persons.md': `---\nkind: person\n---\n\n${card('Edda Roke', 'id: miller')}${card('A hint', 'kind: help')}`,
  'flour/yard.md': [
    '---\ndeck: 1\ncost: 1\n---\n\n',
    card('The yard', '', 'Here stands [[miller|the miller]].'),
    card('Weigh a sack', 'id: scales\nlearn: short-weight'),
    card('Climb the ladder', 'cost: 2\nrequires: short-weight\nfront: Up you go\nopen: loft'),
  ].join(''),
  'flour/loft.md': [
    card('The loft floor', 'deck: 2\ntake: Ledger', 'Under a board lies [[ledger]].'),
    card('Ledger', 'kind: object\nlearn: short-weight'),
  ].join(''),
  'flood/case.yaml': caseYaml(
    'flood',
    [
      'hours: 8 to 10',
      'locations:\n  sluice: { title: The Sluice, district: Weir }',
      'start:\n  open: sluice',
      'questions:\n  - ask: Who raised the gate?\n    answer: "[[miller]]"\n    evidence: ledger',
    ].join('\n'),
  ),
  'flood/cards.md': [
    card('The gate', 'location: sluice\ntime: 8 to 9\ntake: ledger', '[[Miller]] was at [[sluice]].'),
    card('Ledger', 'kind: object'),
  ].join(''),
};

/** A case of one deck, whose only card file is `cards.md`. */
export function deckCase(cards, keys = '') {
  return {
    'case.yaml': caseYaml(
      'deck',
      `start:\n  open: 1\nquestions:\n  - { ask: Who?, answer: Nobody, evidence: hall }\n${keys}`.trim(),
    ),
    'cards.md': card('Hall', 'deck: 1') + cards,
  };
}

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}
