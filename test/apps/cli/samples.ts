import { stringify } from 'yaml';

export const ESCAPE = '\x1b';
/** Clears the screen, rings the bell, reverses the text, and closes any string, comment or script. */
export const HOSTILE = `x${ESCAPE}[2J\x07\u009b\u202e"'\`\${1}*/</script>\\ 100%0A`;
/** Characters that a terminal would obey. */
export const OBEYED = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

export function finding(fields = {}) {
  const span = { file: 'cards.md', line: 1, column: 1, endLine: 1, endColumn: 2 };
  return { code: 'unknown-name', severity: 'error', message: 'Nothing has that name.', ...span, ...fields };
}

export function card(title, keys, text = 'Nothing stirs.') {
  return `## ${title}\n\n\`\`\`yaml\n${stringify(keys)}\`\`\`\n\n${text}\n\n`;
}

export function within(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

export function picture(colour) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z" fill="${colour}"/></svg>`;
}

/** A sound case with a budget. `keys` are added to its `case.yaml`, and `cards` to its cards. */
export function honeyCase({ keys = {}, cards = '', colour = 'gold' } = {}) {
  const question = { ask: 'Who took the honey?', answer: 'The judge', options: ['The vicar', 'The judge'] };
  return {
    'case.yaml': stringify({
      format: 1,
      id: 'honey',
      title: 'The Prize Honey',
      actions: 3,
      start: { open: 1 },
      questions: [{ ...question, evidence: 'sticky-cuff and spoon' }],
      ...keys,
    }),
    'jar.svg': picture(colour),
    'cards.md':
      card('The tent', { deck: 1, image: 'jar.svg' }) +
      card('Greet the judge', { deck: 1, cost: 1, learn: 'sticky-cuff' }) +
      card('Lift the cloth', { deck: 1, cost: 1, requires: 'sticky-cuff', take: 'spoon' }) +
      card('Spoon', { kind: 'object' }) +
      cards,
  };
}

/** A sound case with a clock and an accusation. */
export function bellCase({ keys = {} } = {}) {
  const labyrinth = { start: 'gate', junctions: { gate: { A: 'north', B: 'south' } } };
  return {
    'case.yaml': stringify({
      format: 1,
      id: 'bell',
      title: 'The Muffled Bell',
      hours: '8 to 10',
      start: { open: 'belfry' },
      locations: { belfry: { title: 'The Belfry', district: 'Church End' } },
      accusation: { culprit: 'sexton', evidence: 'wool', labyrinth },
      ...keys,
    }),
    'cards.md':
      card('Sexton', { kind: 'person', letters: ['A'] }) +
      card('Organist', { kind: 'person', letters: ['B'] }) +
      card('The ladder', { location: 'belfry', time: 9, learn: 'wool' }, '[[Sexton]] blames [[Organist]].') +
      card('A nudge', { kind: 'help' }) +
      card('Caught', { kind: 'finale', exit: 'north' }) +
      card('Mistaken', { kind: 'finale', exit: 'south' }) +
      card('What happened', { kind: 'report' }),
  };
}

export function fetePack() {
  return {
    'pack.yaml': stringify({ format: 1, id: 'fete', title: 'The Fete', cases: ['first', 'second'] }),
    ...within('first', honeyCase()),
    ...within('second', bellCase()),
  };
}

export const MISSPELT = card('Ask the vicar', { deck: 1, cost: 1, take: 'spoom' });
export const TOO_DEAR = card('Drain the pond', { deck: 1, cost: 9 });
