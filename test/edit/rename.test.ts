import { describe, expect, test } from 'vitest';
import { compile } from '../../src/compile/compile.js';
import { sourcesFrom } from '../../src/compile/load/in-memory.js';
import { findThings } from '../../src/edit/rename/find.js';
import { rename } from '../../src/edit/rename/rename.js';
import { isSameButForName } from '../../src/edit/rename/verify.js';
import { card, caseYaml, deckCase, MILL } from '../apps/lsp/mill.js';

/** The files that change. */
function renamed(files, from, to) {
  const sources = sourcesFrom(files, 'some/where');
  const compiled = compile(sources);
  expect(compiled.diagnostics.filter((one) => one.severity === 'error')).toEqual([]);
  return Object.fromEntries(
    rename(sources, compiled, findThings(from, compiled.symbols, compiled.symbols), to).contents,
  );
}

describe('every way to write a name', () => {
  const KEY = card('Key', 'id: brass-key');
  test.each([
    'take: ‸',
    'take: "‸"',
    "take: '‸' # brass-key",
    'take: “‸”',
    'take: [[‸]]',
    'take: "[[ ‸ |brass key]]"',
    'choose: [hall,‸]',
    'choose: [\n  hall,\n  "‸",\n ]',
    'choose:\n  - ‸\n  - hall',
    'take: >-\n  ‸',
    'requires: ‸',
    'requires: [hall, ‸]',
    'branches: [{ if: hall, else: { discard: ‸ } }]',
    'front: "A \\"brass-key\\": [[‸]], [[‸|brass-key]]"',
    "front: 'It''s [[‸]]'",
    'front: |\n  brass-key\n  [[‸]]',
  ])('%j', (keys) => {
    for (const spelling of ['brass-key', 'Brass Key']) {
      const files = (name) => deckCase(card('Door', keys.replaceAll('‸', name)));
      expect(renamed({ ...files(spelling), 'key.md': KEY }, 'brass-key', 'pass')['cards.md']).toBe(
        files('pass')['cards.md'],
      );
    }
  });

  test.each([
    'key and (not key or key-ring)',
    '"key-ring or key"',
    "'2 of (key,key-ring, key)'",
    '>\n  key-ring and\n  key',
    'key-ring\n  and key',
    '"key-ring and\\tkey"',
    'key-ring and [[key]] and “key”',
  ])('in the condition %j', (condition) => {
    const files = (text) => deckCase(card('Door', `learn: [key, key-ring]\nrequires: ${text}`));
    const expected = files(condition)['cards.md'].replace(/key(?!-)/g, 'pass');
    expect(renamed(files(condition), 'key', 'pass')).toEqual({ 'cards.md': expected });
  });

  test('mentions change, and prose, notes, comments, code and data do not', () => {
    const text = (name) =>
      `---\nrequires: ${name}\ndata: { id: key }\n---\nOn [[key]].\n\n` +
      card(
        'Door',
        '',
        `The key. [[${name}]] *[[${name}|key]]* <!-- [[key]] --> \`[[key]]\` \\[[key]]\n\n> - 🔍 [[ ${name} ]]`,
      ) +
      card('Gate');
    const files = { ...deckCase(card('K', 'id: key')), 'door.md': text('key') };
    expect(renamed(files, 'key', 'pass')['door.md']).toBe(text('pass'));
  });

  test('a number that names a card or deck stays', () => {
    const files = (deck, key) =>
      deckCase(
        card('K', `id: ${key}\nnumber: 2.1\ndiscard: [2, 2.1, ${deck}]`),
        `decks:\n  2: { id: ${deck} }`,
      );
    expect(renamed(files('loft', 'key'), 'key', 'pass')).toEqual({
      'cards.md': files('loft', 'pass')['cards.md'].replace('loft]\n', 'loft]\nwas: key\n'),
    });
    expect(renamed(files('loft', 'key'), 'loft', 'attic')).toEqual(files('attic', 'key'));
  });

  test('names that are special elsewhere are ordinary', () => {
    const files = (name) =>
      deckCase(card('Door', `learn: ${name}\nrequires: ${name}`), `facts:\n  ${name}: So it is.`);
    for (const name of ['constructor', 'true', 'no', '1e3', 'deck', '鍵']) {
      expect(renamed(files('key'), 'key', name)).toEqual(files(name));
      expect(renamed(files(name), name, 'key')).toEqual(files('key'));
    }
  });
});

describe('what was derived from the old name stays', () => {
  test.each([
    ['## Key\n\nText.\n', '## Key\n\n```yaml\nid: pass\nwas: key\n```\n\nText.\n'],
    ['## *Key* ##  \nText.', '## *Key* ##  \n\n```yaml\nid: pass\nwas: key\n```\nText.'],
    ['## Key', '## Key\n\n```yaml\nid: pass\nwas: key\n```'],
    ['## Key\n```yaml\n```\n', '## Key\n```yaml\nid: pass\nwas: key\n```\n'],
    ['## Key\n```yaml\n# soon\n```\n', '## Key\n```yaml\nid: pass\nwas: key\n# soon\n```\n'],
    [
      '## Key\n~~~YML\n  kind: object\n~~~\n',
      '## Key\n~~~YML\n  id: pass\n  was: key\n  kind: object\n~~~\n',
    ],
    [
      '## Key\n```yaml\n{ kind: object }\n```\n',
      '## Key\n```yaml\n{ id: pass, was: key, kind: object }\n```\n',
    ],
    ['## Key\n```yaml\n{kind: object}\n```\n', '## Key\n```yaml\n{id: pass, was: key, kind: object}\n```\n'],
    ['## Key\n```yaml\ndiscard: Key\n```\n', '## Key\n```yaml\nid: pass\nwas: key\ndiscard: pass\n```\n'],
  ])('the title in %j', (before, after) => {
    expect(renamed({ ...deckCase(''), 'key.md': before }, 'Key', 'Pass')).toEqual({ 'key.md': after });
  });

  test('the ids of cards that share a title', () => {
    const files = {
      ...deckCase(card('Door', 'take: [note-1, note-2, note-3]')),
      'notes.md': card('Note').repeat(3),
    };
    const after = renamed(files, 'note-1', 'memo');
    expect(after['cards.md']).toContain('[memo, note-2, note-3]');
    expect(after['notes.md']).toBe(
      ['memo\nwas: note-1', 'note-2', 'note-3'].map((id) => card('Note', `id: ${id}`)).join(''),
    );
  });

  test.each([
    ['Old Inn: { district: Quay }', 'tavern: { title: Old Inn, district: Quay }'],
    ['Old Inn:\n    district: Quay', 'tavern:\n    title: Old Inn\n    district: Quay'],
    ['"Old Inn": { title: The Swan }', '"tavern": { title: The Swan }'],
  ])('the title of the location %j, and the id of the card that is called the same', (before, after) => {
    const settings = (location, name) =>
      caseYaml('a', `hours: 8 to 9\nlocations:\n  ${location}\nstart: { open: ${name} }`);
    const files = {
      'case.yaml': settings(before, 'old-inn'),
      'cards.md': card('Old Inn', 'location: old-inn', '[[old-inn]]'),
    };
    expect(renamed(files, 'old-inn', 'tavern')).toEqual({
      'case.yaml': settings(after, 'tavern'),
      'cards.md': card('Old Inn', 'id: old-inn-1\nlocation: tavern', '[[tavern]]'),
    });
  });
});

describe('files stay as they were saved', () => {
  test.each([
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ])('%s', (_, save) => {
    const files = { ...deckCase(''), 'a.md': save(card('Clé', '', 'C’est\u00a0là: [[clé]]  ')) };
    expect(Buffer.from(renamed(files, 'clé', 'cœur')['a.md'])).toEqual(
      save(card('Clé', 'id: cœur\nwas: clé', 'C’est\u00a0là: [[cœur]]  ')),
    );
  });

  test('mixed line ends and decomposed accents', () => {
    const text = (name, was = '') =>
      `## A\r\n\n\`\`\`yaml\r\nid: ${name}${was}\n\`\`\`\r\n\ufeffe\u0301 [[${name}]]\n`;
    expect(renamed({ ...deckCase(''), 'a.md': text('cle\u0301') }, 'clé', 'key')).toEqual({
      'a.md': text('key', '\r\nwas: clé'),
    });
  });

  test.each([
    ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('%s becomes UTF-8', (_, save) => {
    const files = { ...deckCase(''), 'a.md': save(card('Clé')) };
    expect(renamed(files, 'clé', 'ключ')).toEqual({ 'a.md': card('Clé', 'id: ключ\nwas: clé') });
  });
});

describe('the old name of a card', () => {
  test.each([
    ['id: key', 'pass', 'id: pass\nwas: key'],
    ['id: key\nwas: latch', 'pass', 'id: pass\nwas: [latch, key]'],
    ['id: key\nwas:\n  - latch # at first', 'pass', 'id: pass\nwas:\n  - latch # at first\n  - key'],
    ['id: key\nwas: [latch, bolt]', 'latch', 'id: latch\nwas: [key, bolt]'],
  ])('%j, renamed to %s', (before, name, after) => {
    expect(renamed({ ...deckCase(''), 'k.md': card('K', before) }, 'key', name)).toEqual({
      'k.md': card('K', after),
    });
  });
});

describe("the names of a designer's own rules", () => {
  const files = ({
    coin = 'coin: {}',
    token = 'coin',
    hunch = 'hunch',
    spared = 'spared',
    scarf = 'scarf',
  }) => ({
    'pack.yaml': `format: 1\nid: box\ntitle: Box\ncases: [a, b]\ncarry: ${spared}\n`,
    'frozen.yaml': `format: 1\nmarks:\n  ${spared}: C\n`,
    'a/case.yaml': caseYaml(
      'a',
      `tokens:\n  ${coin}\ndeductions:\n  ${hunch}: ${token} > 1\nendsWhen: ${hunch}`,
    ),
    'a/cards.md': card(
      'Fee',
      `pay: { ${token}: 1 }\ngain: { ${token}: 2 }\nlose: { ${token}: 1 }\nlearn: ${spared}`,
    ),
    'b/case.yaml': caseYaml('b', `expect:\n  - never: ${spared} and ${scarf}`),
    'b/cards.md': card('Ann') + card('Asked', `combine: [Ann, ${scarf}]`),
    'b/scarf.md': card('S', scarf === 'scarf' ? 'id: scarf' : `id: ${scarf}\nwas: scarf`),
  });
  test.each([
    ['coin', 'crown', { coin: 'crown: {title: coin  }', token: 'crown' }],
    ['hunch', 'theory', { hunch: 'theory' }],
    ['spared', 'mercy', { spared: 'mercy' }],
    ['scarf', 'shawl', { scarf: 'shawl' }],
  ])('%s', (from, to, names) => {
    expect({ ...files({}), ...renamed(files({}), from, to) }).toEqual(files(names));
  });
});

describe('refusals', () => {
  test.each([
    ['scales', 'Ledger', 'already the name of the card at some/where/flour/loft.md:10'],
    ['scales', 'short-weight', 'already the name of the fact'],
    ['scales', 'stop-b', 'stop-b'],
    ['miller', 'sluice', 'already the name of the location'],
    ['sluice', 'miller', 'already the name of the card'],
    ['scales', 'Scales', 'named "scales" already'],
    ['scales', 'a/b', 'cannot hold "/"'],
    ...['', '?!', '12', '8.3', '1-B4', 'and', 'null'].map((name) => ['scales', name, 'cannot be a name']),
    ['scale', 'x', 'Nothing here is named "scale"'],
    ['1', 'x', 'has a number, but no name'],
  ])('%s to %j', (from, to, message) => {
    expect(() => renamed(MILL, from, to)).toThrow(message);
  });

  test('a person whose new name would take the place of a later card', () => {
    expect(() => renamed(MILL, 'miller', 'the-gate')).toThrow('already the name');
  });

  test('the comparison notices any change but the name', () => {
    const compiled = (keys, text = 'key') => compile(sourcesFrom(deckCase(card('K', keys, text))));
    const isSame = (after) =>
      isSameButForName(compiled('id: key'), after, { from: 'key', to: 'pass', cases: new Set(['deck']) });
    expect(isSame(compiled('id: pass'))).toBe(true);
    for (const after of [
      compiled('id: key'),
      compiled('id: pass', 'pass'),
      compiled('id: pass\ntake: hall'),
      compiled('id: ['),
    ]) {
      expect(isSame(after)).toBe(false);
    }
  });
});
