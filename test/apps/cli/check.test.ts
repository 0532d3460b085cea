import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import manifest from '../../../package.json';
import { CLI, casewright, readTree, tempFolder } from '../../support/cli.js';
import {
  bellCase,
  card,
  ESCAPE,
  fetePack,
  HOSTILE,
  honeyCase,
  MISSPELT,
  OBEYED,
  TOO_DEAR,
  within,
} from './samples.js';
import { schemaErrors } from './schemas.js';

const cwd = tempFolder({
  ...within('good/honey', honeyCase()),
  ...within('good/bell', bellCase()),
  ...within('fete', fetePack()),
  ...within('misspelt', honeyCase({ cards: MISSPELT })),
  ...within('dear', honeyCase({ cards: TOO_DEAR })),
  ...within('warned', honeyCase({ keys: { questions: undefined } })),
  'empty/notes.txt': '',
});
const run = (line, env = {}) => casewright(line.split(' '), { cwd, env });

describe('check', () => {
  test('ends with a line for each case', () => {
    const { status, stdout, stderr } = run('check good');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatchInlineSnapshot(`
      "bell: 9 cards, 3 of 3 reachable, par 1 visit in 3 hours, no soft-locks
      honey: 5 cards, 4 of 4 reachable, par 2 of 3 actions, no soft-locks
      "
    `);
  });

  test('takes the current folder by default', () => {
    expect(casewright(['check'], { cwd: `${cwd}/good/honey` }).stdout).toMatch(/^honey: /);
  });

  test('shows a mistake in its line, and goes on to the next path', () => {
    const { status, stdout } = run('check misspelt good/bell');
    expect(status).toBe(1);
    expect(stdout).toMatch(/at misspelt\/cards.md:\d+:7\n +\d+ \| take: spoom\n +\| {7}\^{5}\n/);
    expect(stdout).toMatch(/\nFound 1 error\.\nhoney: not proved.*\nbell: .*\n$/);
  });

  test('tells a mistake once, although two named cases of a pack meet it', () => {
    const pack = tempFolder({ ...fetePack(), ...within('first', honeyCase({ cards: MISSPELT })) });
    const { json } = casewright(['check', 'first', 'second', '--format', 'json'], { cwd: pack });
    expect(json.diagnostics.map(({ code }) => code)).toEqual(['unknown-name']);
  });

  test('fails on a warning only with --strict', () => {
    expect(run('check warned').status).toBe(0);
    expect(run('check warned --strict')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('--strict'),
    });
    expect(run('check warned --strict --format json').json.ok).toBe(false);
  });

  test('gives JSON that fits its schema', () => {
    const { json, status, stderr } = run('check misspelt dear warned --format json');
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    expect(schemaErrors('output#/$defs/checked', json)).toEqual([]);
    expect(json.diagnostics.map(({ code }) => code)).toEqual(
      expect.arrayContaining(['unknown-name', 'unreachable-card']),
    );
  });

  test('has colour when it is forced, unless NO_COLOR is set', () => {
    expect(run('check misspelt', { FORCE_COLOR: '1' }).stdout).toContain(ESCAPE);
    expect(run('check misspelt', { FORCE_COLOR: '1', NO_COLOR: '1' }).stdout).not.toContain(ESCAPE);
  });

  test.each(['text', 'json', 'github', 'sarif'])(
    'keeps hostile text and file names harmless in %s',
    (format) => {
      const file = `${ESCAPE}[2J\n::error::forged\u202e.md`;
      const hostile = tempFolder({
        ...honeyCase(),
        [file]: `## A\n\n\`\`\`yaml\ntake: a${ESCAPE}[2J\u202eb\n\`\`\`\n`,
      });
      const { status, stdout } = casewright(['analyze', '--format', format], { cwd: hostile });
      expect(status).toBe(1);
      expect(stdout).not.toMatch(OBEYED);
      expect(stdout).not.toMatch(/^\s*::error::forged/m);
    },
  );
});

describe('analyze', () => {
  test('shows a table of verdicts', () => {
    const { status, stdout } = run('analyze dear');
    expect(status).toBe(1);
    expect(stdout.slice(stdout.indexOf('Verdicts'))).toMatchInlineSnapshot(`
      "Verdicts for The Prize Honey (honey)
        Number  Card             Kind    Reachable  Par  Soft-locked by
        1.1     the-tent         clue    yes        0
        1.2     greet-the-judge  clue    yes        1
        1.3     lift-the-cloth   clue    yes        2
        1.4     drain-the-pond   clue    no         -
        1-B2    spoon            object  yes        2
                The solution             yes        2

        Best score: 1 of 1
        A cheapest solution: read greet-the-judge, read lift-the-cloth

      Found 1 error.
      honey: 6 cards, 4 of 5 reachable, par 2 of 3 actions, no soft-locks
      "
    `);
  });

  test('gives every case that compiled, as JSON that fits its schema', () => {
    const { json } = run('analyze fete misspelt dear --format json');
    expect(schemaErrors('output#/$defs/analyzed', json)).toEqual([]);
    expect(json.cases.map(({ id, solution }) => `${id} ${solution.par}`)).toEqual([
      'honey 2',
      'bell 1',
      'honey 2',
    ]);
  });

  test('keeps a hostile title harmless', () => {
    const hostile = tempFolder(honeyCase({ keys: { title: HOSTILE.replace('\u009b', '') } }));
    expect(casewright(['analyze', hostile]).stdout).not.toMatch(OBEYED);
  });
});

describe('a command that cannot run', () => {
  const lines = [
    'check nowhere',
    'check good empty',
    'check --strikt',
    'analyze --limit 0',
    'build a b',
    'chek',
  ];

  test.each(lines)('%s: exit 2, and one JSON document', (line) => {
    const { status, json, stderr } = run(`${line} --format=json`);
    expect(status).toBe(2);
    expect(json).toMatchObject({ ok: false, diagnostics: [{ code: 'cannot-run' }] });
    expect(schemaErrors('output', json)).toEqual([]);
    expect(stderr).toMatch(/^error: [A-Z"]/);
  });

  test('suggests the nearest option', () => {
    expect(run('check --strikt')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('Did you mean --strict?'),
    });
  });

  test('shows no stack trace when Casewright itself fails', () => {
    const sabotage = tempFolder({
      'fault.cjs': "process.stdout.write = () => { throw new TypeError('oops'); };",
    });
    const { status, stderr } = run('check good', { NODE_OPTIONS: `--require ${sabotage}/fault.cjs` });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: Casewright \S+ failed: oops\n {2}This is a fault in Casewright.*\n$/);
  });
});

describe('help', () => {
  test('--version', () => {
    expect(run('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  });

  test('is shown, with status 2, when no command is given', () => {
    expect(casewright([])).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') });
  });

  test('shows examples for every command', () => {
    const listing = run('--help').stdout.split('Commands:')[1].split('Examples:')[0];
    const commands = [...listing.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name);
    expect(commands).toContain('check');
    for (const command of commands) expect(run(`${command} --help`).stdout, command).toMatch(/Examples?:\n/);
  });
});

describe('a pipe', () => {
  const mistakes = Array.from({ length: 400 }, (_, index) =>
    card(`Stall ${index}`, { take: `absent-${index}` }),
  );
  const large = tempFolder(honeyCase({ cards: mistakes.join('') }));

  /** `read` is given the command's output, to take as it likes. */
  async function piped(args, read) {
    const child = spawn(process.execPath, [CLI, ...args]);
    const [stdout, stderr, [status]] = await Promise.all([
      read(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    return { status, stdout, stderr };
  }
  const close = (stream) => void stream.destroy();

  test('gets all of a large document, however slowly it reads', async () => {
    const slowly = async (stream) => {
      const chunks = [];
      for await (const chunk of stream) chunks.push(await setTimeout(300, chunk));
      return Buffer.concat(chunks).toString();
    };
    const { stdout } = await piped(['check', large, '--format', 'json'], slowly);
    expect(stdout.length).toBeGreaterThan(2 ** 16);
    expect(JSON.parse(stdout).ok).toBe(false);
  });

  test('does not stop a build by closing', async () => {
    const folder = tempFolder(honeyCase({ keys: { questions: undefined } }));
    expect((await piped(['build', folder, '--out', `${folder}/out`], close)).status).toBe(0);
    expect(readTree(folder)).toHaveProperty(['out/bundle.json']);
  });

  test('may close early, which neither adds a message nor changes the status', async () => {
    expect(await piped(['check', large], close)).toMatchObject({ status: 1, stderr: '' });
  });
});
