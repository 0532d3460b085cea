import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { build } from '../../../src/index.js';
import { bellCase, card, fetePack, HOSTILE, honeyCase, OBEYED } from '../../apps/cli/samples.js';
import { ROOT, readTree, tempFolder, typeCheck, writeTree } from '../../support/cli.js';

/** The compiler's errors on an app of one file. */
function typeErrors(folder, source) {
  writeTree(folder, { 'app.mts': source });
  return typeCheck(folder, 'app.mts');
}

const app = tempFolder();
const PRELUDE = `import bundle, { bundle as named, type CaseId, type CardId, type FactId, type LocationId, type District } from './fete/index.js';
import { findCase, replay, startGame, step } from 'casewright/runtime';
const [honey, bell] = bundle.cases;
`;

beforeAll(async () => {
  await build(fetePack(), join(app, 'fete'));
  mkdirSync(join(app, 'node_modules'));
  symlinkSync(ROOT, join(app, 'node_modules/casewright'), 'junction');
});

test('right ids compile', () => {
  const source = `${PRELUDE}
    const ids: [CaseId, CardId, FactId, LocationId, District] = ['bell', 'spoon', 'wool', 'belfry', 'Church End'];
    const own: CardId<'honey'> = 'spoon';
    step(honey, startGame(honey), 'read greet-the-judge');
    replay(findCase(named, 'bell'), ['wait', 'read the-ladder', 'finish', 'accuse sexton']);
    for (const kase of bundle.cases) startGame(kase).read.includes('spoon');`;
  expect(typeErrors(app, source)).toEqual([]);
});

test('each misspelt id is an error, and so is an id of another case', () => {
  const wrong = [
    "const a: CaseId = 'bel';",
    "const b: CardId = 'spoom';",
    "const c: FactId = 'woll';",
    "const d: LocationId = 'belfrey';",
    "const e: District = 'Church Lane';",
    "const f: CardId<'bell'> = 'spoon';",
    "step(honey, startGame(honey), 'read greet-the-jugde');",
    "step(bell, startGame(bell), 'read greet-the-judge');",
    "findCase(bundle, 'hony');",
  ];
  const lines = typeErrors(app, PRELUDE + wrong.join('\n')).map((error) =>
    Number(/^app\.mts\((\d+),/.exec(error)?.[1]),
  );
  expect(lines).toEqual(wrong.map((_, index) => index + 4));
});

test('data has the type of its content', async () => {
  const cards =
    card('Bell', { deck: 1, data: { sound: 'ding', at: [1, 2] } }) +
    card('Gong', { deck: 1, data: { sound: 'dong' } });
  await build(honeyCase({ cards, keys: { data: { theme: { dark: true } } } }), join(app, 'sounds'));
  const source = `import bundle from './sounds/index.js';
    import { startGame } from 'casewright/runtime';
    const [kase] = bundle.cases;
    startGame(kase);
    const dark: boolean | undefined = kase.data?.theme.dark;
    for (const { data } of kase.cards) if (data) data.sound.toUpperCase() + data.at?.[0]?.toFixed();
    // @ts-expect-error
    kase.cards[0]?.data?.at.length;
    // @ts-expect-error
    kase.cards[0]?.data?.suond;`;
  expect(typeErrors(app, source)).toEqual([]);
});

test('hostile text stays text, in types that need no other package', async () => {
  const folder = tempFolder();
  const district = `${HOSTILE}\u2028end`;
  const data = JSON.parse('{ "__proto__": { "polluted": true } }');
  const keys = { id: 'Кафе', title: HOSTILE, data, locations: { belfry: { title: HOSTILE, district } } };
  const { bundle, diagnostics } = await build(bellCase({ keys }), folder);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);

  const written = JSON.stringify(bundle.cases[0].locations[0].district);
  expect(written).toContain('*/</script>');
  expect(typeErrors(folder, `export const district: import('./index.js').District = ${written};`)).toEqual(
    [],
  );
  const tree = readTree(folder);
  expect(tree['index.d.ts'] + tree['index.js']).not.toMatch(OBEYED);
  expect(tree['index.js']).not.toContain('</script>');
  expect(JSON.parse(tree['package.json']).name).toMatch(/^[a-z0-9-]+$/);

  const script = "import bundle from './index.js'; console.log(JSON.stringify(bundle));";
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stdout.trim()).toBe(JSON.stringify(bundle));
  expect(stdout).toContain('"__proto__":{"polluted":true}');
});
