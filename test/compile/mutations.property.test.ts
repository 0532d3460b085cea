import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CompileCache, compile } from '../../src/compile/compile.js';
import { sourcesFrom } from '../../src/compile/load/in-memory.js';
import { check, formatDiagnostics } from '../../src/index.js';
import { schemaErrors } from '../apps/cli/schemas.js';
import { ROOT, readTree } from '../support/cli.js';
import { everyKey } from '../support/compiling.js';
import { everyRule } from '../support/own-rules.js';
import { oneOf, runs } from '../support/seeds.js';

const SOURCE = /\.(?:md|yaml)$/;

const shipped = readdirSync(join(ROOT, 'cases'), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);

/** Only the sources are mutated, as text. Fonts and pictures stay bytes. */
function readCase(folder) {
  const files = Object.entries(readTree(folder));
  return Object.fromEntries(
    files.map(([path, text]) => [path, SOURCE.test(path) ? text : readFileSync(join(folder, path))]),
  );
}

const PROJECTS = {
  'every-key': everyKey(),
  'every-rule': everyRule(),
  ...Object.fromEntries(shipped.map(({ name }) => [name, readCase(join(ROOT, 'cases', name))])),
};

const noise = oneOf(
  ...'\n\t :-#*_[]{}()!&|>\'"`\\,.0~é\0\x1b\u00a0\ud800',
  ...[
    '',
    '```',
    '```yaml\n',
    '\n---\n',
    '\n## ',
    '[[',
    ']]',
    '<!--',
    ': ',
    '\n- ',
    ' not ',
    ' of ',
    ' >= ',
    '![a](b)',
  ],
);
const value = oneOf(
  '',
  'null',
  '0',
  '1',
  '99',
  '1.1',
  '1-B2',
  '[]',
  '{}',
  '[a, [b]]',
  'constructor',
  '8 to 7',
  'true',
);
const key = oneOf(
  ...'id number deck kind location time cost requires take open discard choose before exit letters'.split(
    ' ',
  ),
  ...'pay gain lose code combine evidence hints was'.split(' '),
);
const kind = oneOf('person', 'news', 'location', 'stop', 'finale', 'questions', 'help', 'object');

/** Each changes the line `at`, perhaps with the help of the line `other`. */
const CHANGES = {
  remove: (lines, at) => lines.toSpliced(at, 1),
  truncate: (lines, at) => lines.slice(0, at),
  copy: (lines, at, other) => lines.toSpliced(at, 0, lines[other]),
  indent: (lines, at) => lines.with(at, `  ${lines[at]}`),
  outdent: (lines, at) => lines.with(at, lines[at].slice(2)),
  type(lines, at, other, { noise }) {
    const column = other % (lines[at].length + 1);
    return lines.with(at, lines[at].slice(0, column) + noise + lines[at].slice(column + (other % 2)));
  },
  value: (lines, at, _, { value }) => lines.with(at, lines[at].replace(/:.*/, `: ${value}`)),
  borrow: (lines, at, other) => lines.with(at, lines[at].replace(/:.*/, lines[other].replace(/^[^:]*/, ''))),
  key: (lines, at, _, { key }) => lines.with(at, lines[at].replace(/\w+:/, `${key}:`)),
  kind: (lines, at, _, { kind }) => lines.with(at, `kind: ${kind}`),
};

const change = oneOf(...Object.keys(CHANGES));
const anywhere = fc.noBias(fc.nat());
const mutation = fc.record({
  file: anywhere,
  at: anywhere,
  other: anywhere,
  change,
  noise,
  value,
  key,
  kind,
});
const mutant = fc.tuple(oneOf(...Object.keys(PROJECTS)), fc.array(mutation, { minLength: 1, maxLength: 3 }));

function mutate(files, one) {
  const paths = Object.keys(files).filter((path) => SOURCE.test(path));
  const path = paths[one.file % paths.length];
  const lines = files[path].split('\n');
  // Most lines are prose, but most that can go wrong is in the keys.
  const places = [...lines.keys()].filter(
    (at) => one.change === 'type' || /^\W*\w+:|^[`#-]|^$/.test(lines[at]),
  );
  const [at = 0, other = 0] = [one.at, one.other].map((index) => places[index % places.length]);
  return { ...files, [path]: CHANGES[one.change](lines, at, other, one).join('\n') };
}

/** A loop that never ends would stop the test runner's own clock too. */
const unlessHung = (work) => runInNewContext('work()', { work }, { timeout: 60_000 });

test('a mutated case gives a valid bundle or errors in its own lines, and never an exception or a hang', () => {
  fc.assert(
    fc.property(mutant, ([name, mutations]) => {
      const checked = unlessHung(() => check(mutations.reduce(mutate, PROJECTS[name]), { limit: 20 }));
      if (checked.bundle) expect(schemaErrors('bundle', checked.bundle)).toEqual([]);
      else expect(checked.ok).toBe(false);
      for (const { file, line, column, message, hint } of checked.diagnostics) {
        expect(column - 1).toBeLessThanOrEqual(checked.texts[file].split('\n')[line - 1].length);
        expect(`${message} ${hint ?? ''}`).not.toMatch(
          /undefined|NaN|\[object|[\ufdd0-\ufdd3]|must (?:match|have req|be (?:str|obj|arr|int))/,
        );
      }
      expect(formatDiagnostics(checked)).not.toContain('\x1b');
    }),
    runs(100),
  );
});

test('compiling with a cache gives what compiling afresh gives, edit after edit', () => {
  const outcome = (files, cache) => {
    const { bundle, diagnostics } = compile(sourcesFrom(files), cache);
    return { bundle, diagnostics };
  };
  const [clean, cache] = [everyKey(), new CompileCache()];
  fc.assert(
    fc.property(mutation, (one) => {
      const files = mutate(clean, one);
      expect(outcome(files, cache)).toEqual(outcome(files, undefined));
    }),
    runs(100),
  );
});
