// Tokens, look-ups, deductions, carried facts, looks and expectations, as a designer meets them in an editor.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { tempFolder } from '../../support/cli.js';
import { type Editor, eventually, startEditor } from './editor.js';
import { card, caseYaml } from './mill.js';

const [PACK, SETTINGS, CARDS, LATER] = ['pack.yaml', 'vault/case.yaml', 'vault/cards.md', 'roof/cards.md'];

const BANK = {
  [PACK]: 'format: 1\nid: bank\ntitle: The Bank\ncases: [vault, roof]\ncarry: [freed-cat]\n',
  [SETTINGS]: caseYaml(
    'vault',
    [
      'actions: 6',
      'start: { open: 1 }',
      'tokens:\n  oil: { start: 2, supply: 3, title: Lamp oil }',
      'endsWhen: oil = 0 and safe',
      'deductions:\n  knows-year: >\n    year or\n    cat',
      'questions:\n  - { ask: What?, answer: A will, evidence: safe }',
      'expect:\n  - par: 1\n  - never: safe and not knows-year',
    ].join('\n'),
  ),
  'vault/plays/best.txt': 'read wall\nenter 1847\n',
  [CARDS]: [
    card('Steps', 'deck: 1\ntake: [key, crate]'),
    card('Wall', 'deck: 1\ncost: 1\npay: { oil: 1 }\nlearn: year'),
    card('Key', 'kind: object\nwas: latchkey\ngain: { oil: 1 }'),
    card('Crate', 'kind: object\nlose:\n  oil: 1'),
    card('Safe', 'kind: object\ncode: 1847\nevidence: knows-year\nhints: ["See [[wall]]."]'),
    card('Cat', 'kind: event\ncost: 1\ncombine: [key, crate]\nrequires: oil >= 1\nlearn: freed-cat'),
  ].join(''),
  'roof/case.yaml': caseYaml(
    'roof',
    'start: { open: 1 }\nquestions:\n  - { ask: Where?, answer: Up, evidence: ladder }',
  ),
  [LATER]: card('Ladder', 'deck: 1') + card('Follow it', 'deck: 1\nrequires: freed-cat'),
};

let editor: Editor;
beforeAll(async () => {
  editor = await startEditor(tempFolder(BANK));
});
afterEach(() => Promise.all([...editor.documents.keys()].map((file) => editor.close(file))));
afterAll(() => editor.stop());

describe('completion', () => {
  const onCard = (keys) => [CARDS, `${BANK[CARDS]}## New\n\n\`\`\`yaml\n${keys}\n\`\`\`\n`];
  const inCase = (keys) => [SETTINGS, BANK[SETTINGS].replace(/endsWhen.*\n/, '') + keys];

  test.each([
    [onCard('‸'), ['pay', 'gain', 'lose', 'code', 'combine', 'hints', 'otherwise', 'look', 'was'], []],
    [onCard('kind: news\n‸'), ['gain', 'lose'], ['pay', 'code', 'combine', 'hints']],
    [onCard('kind: person\n‸'), ['otherwise'], ['pay', 'lose', 'code', 'combine', 'evidence']],
    [[CARDS, '---\n‸\n---\n'], ['pay'], ['id', 'was']],
    [onCard('pay: { ‸'), ['oil'], ['discs', 'key']],
    [onCard('lose:\n  ‸'), ['oil'], ['discs']],
    [onCard('branches:\n  - if: key\n    gain: { ‸'), ['oil', 'discs'], ['key']],
    [onCard('combine: [key, ‸'), ['crate'], ['oil', 'year']],
    [onCard('requires: ‸'), ['oil', 'knows-year', 'freed-cat'], ['hour']],
    [onCard('requires: oil ‸'), ['<', '>='], ['and']],
    [onCard('requires: oil > 1 ‸'), ['and', 'or'], ['of']],
    [onCard('evidence: ‸'), ['knows-year'], ['oil', 'not']],
    [onCard('hints:\n  - Try [[‸'), ['wall'], ['oil']],
    [onCard('look: { ‸'), ['colours', 'fullArt'], []],
    [inCase('‸'), ['endsWhen', 'misses', 'penalty', 'look'], ['tokens']],
    [inCase('endsWhen: ‸'), ['oil', 'safe'], []],
    [inCase('penalty: { ‸'), ['after', 'points'], []],
    [inCase('misses:\n  ‸'), ['cost', 'text'], []],
    [inCase('look:\n  fonts:\n    ‸'), ['title', 'text'], []],
    [inCase('  - ‸'), ['par', 'never', 'sometimes', 'solvedBy'], []],
    [inCase('  - sometimes: ‸'), ['safe', 'oil', 'not'], []],
    [inCase('  - solvedBy: ‸'), ['plays/best.txt'], []],
    [[SETTINGS, BANK[SETTINGS].replace('tokens:\n', 'tokens:\n  wax: { ‸ }\n')], ['start', 'supply'], []],
    [[SETTINGS, BANK[SETTINGS].replace('deductions:\n', 'deductions:\n  more: ‸\n')], ['year'], []],
    [[PACK, BANK[PACK].replace('freed-cat]', 'freed-cat, ‸]')], ['year'], ['oil', 'key']],
    [[LATER, card('New', 'requires: ‸')], ['freed-cat'], ['year', 'oil']],
  ])('%# offers only what is legal there', async ([file, marked], offered, withheld) => {
    const position = await editor.type(file, marked);
    const labels = (await editor.request('completion', file, { position })).map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(offered));
    expect(labels.filter((label) => withheld.includes(label))).toEqual([]);
  });
});

test.each([
  [
    CARDS,
    '{ o‸il: 1 }',
    ['start with: 2, of a supply of 3', 'Paid for: Wall', 'from: Key', 'Lost to: Crate'],
  ],
  [SETTINGS, 'endsWhen: o‸il', ['Tested by: `endsWhen` and Cat']],
  [CARDS, '## Wa‸ll', ['Price: 1 `oil`']],
  [CARDS, '## Sa‸fe', ['Code: 1847', 'Known from: `year or cat`']],
  [CARDS, '## Ca‸t', ['Pair: Key']],
  [CARDS, '## Ke‸y', ['Once named: `latchkey`', 'Pairs with: Crate']],
  [CARDS, 'knows‸-year', ['**deduction**', 'Means: `year or cat`']],
  [CARDS, 'learn: ye‸ar', ['Leads players to: Safe']],
  [PACK, 'freed‸-cat', ['Carried: into every later case', 'Taught by: Cat']],
  [LATER, 'freed‸-cat', ['Carried: ', 'Tested by: Follow it']],
  [CARDS, 'hin‸ts:', ['`hints`: ']],
  [CARDS, 'wa‸s:', ['`was`: ']],
  [SETTINGS, 'sup‸ply:', ['`supply`: ']],
  [SETTINGS, 'nev‸er:', ['`never`: ']],
  [PACK, 'car‸ry:', ['`carry`: ']],
])('the hover in %s at %s', async (file, snippet, points) => {
  const { contents } = await editor.ask('hover', file, snippet);
  for (const point of points) expect(contents.value.replace(/\\(.)/g, '$1')).toContain(point);
});

test.each([
  [CARDS, 'requires: o‸il', [`${SETTINGS}:7 oil`]],
  [CARDS, 'knows‸-year', [`${SETTINGS}:10 knows-year`]],
  [CARDS, 'combine: [key, cr‸ate', [`${CARDS}:31 Crate`]],
  [CARDS, 'See [[wa‸ll', [`${CARDS}:10 Wall`]],
  [SETTINGS, 'never: sa‸fe', [`${CARDS}:41 Safe`]],
  [LATER, 'freed‸-cat', [`${CARDS}:59 freed-cat`]],
])('the definition in %s of %s', async (file, snippet, places) => {
  expect(editor.places(await editor.ask('definition', file, snippet))).toEqual(places);
});

test.each([
  [CARDS, '{ o‸il: 1 }', /\boil\b(?! })/g, 'wax'],
  [CARDS, 'knows‸-year', /knows-year/g, 'dated'],
  [PACK, 'freed‸-cat', /freed-cat/g, 'kind-heart'],
  [LATER, 'freed‸-cat', /freed-cat/g, 'kind-heart'],
])('a rename in %s at %s changes every use', async (file, snippet, old, newName) => {
  await editor.apply(await editor.ask('rename', file, snippet, { newName }));
  for (const [path, text] of Object.entries(BANK)) expect(editor.text(path)).toBe(text.replace(old, newName));
});

test('each expectation says whether it is met, and one that is not has its play', async () => {
  const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
  const verdicts = async () =>
    (await editor.request('inlayHint', SETTINGS, { range })).map(({ label }) => label);
  await eventually(async () => expect(await verdicts()).toEqual(['met', 'met']));

  await editor.type(SETTINGS, BANK[SETTINGS].replace('not knows-year', 'not cat'));
  await eventually(async () => expect(await verdicts()).toEqual(['met', 'not met']));
  const unmet = editor.diagnostics(SETTINGS).find(({ code }) => code === 'unmet-expectation');
  expect(unmet).toMatchObject({ severity: 1, range: { start: { line: 16 } } });
  expect(unmet.message).toContain('Play: read wall, read safe');
});
