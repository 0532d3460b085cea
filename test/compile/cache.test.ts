import { expect, test } from 'vitest';
import { CompileCache, compile } from '../../src/compile/compile.js';
import { sourcesFrom } from '../../src/compile/load/in-memory.js';
import { PACK } from '../support/playing.js';

const svg = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z" fill="${fill}"/></svg>`;
const BOX = { ...PACK, 'one/notes.md': '## Note\n\nOld. ![A map](map.svg)\n', 'one/map.svg': svg('red') };
const edited = (path, from, to) => ({ [path]: BOX[path].replace(from, to) });

test.each([
  ['a text', edited('one/notes.md', 'Old', 'New'), ['two']],
  ['a picture', { 'one/map.svg': svg('blue') }, ['two']],
  ['the last case', edited('two/cards.md', 'friend', 'foe'), ['one']],
  ['a person', edited('one/cards.md', 'of Ada', 'of Ada Vane'), []],
  ['the pack', edited('pack.yaml', 'Docks', 'Quay'), []],
])('after an edit to %s, only what it touches is lowered again', (_, change, kept) => {
  const cache = new CompileCache();
  const before = compile(sourcesFrom(BOX), cache).bundle.cases;
  const sources = sourcesFrom({ ...BOX, ...change });
  const [cached, fresh] = [compile(sources, cache), compile(sources)];
  expect(cached.bundle.cases.filter((kase) => before.includes(kase)).map(({ id }) => id)).toEqual(kept);
  for (const part of ['bundle', 'diagnostics', 'symbols', 'assets', 'texts'])
    expect(cached[part]).toEqual(fresh[part]);
});
