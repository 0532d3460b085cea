import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { casewright, readTree, tempFolder } from '../support/cli.js';

test.each(['deck', 'clock', 'escape', 'campaign'])(
  'the %s starter has no findings, and fits the schema that it names',
  (system) => {
    const cwd = tempFolder();
    expect(casewright(['init', 'Ma première', '--system', system], { cwd }).status).toBe(0);
    expect(casewright(['check', '--strict', '--format', 'json'], { cwd }).json).toMatchObject({
      ok: true,
      diagnostics: [],
    });

    const files = readTree(`${cwd}/Ma première`);
    const text = files['case.yaml'] ?? files['pack.yaml'];
    const [, named] = /^# yaml-language-server: \$schema=(.*)/.exec(text);
    const ajv = new Ajv2020({ strict: false });
    for (const [path, schema] of Object.entries(files))
      if (path.endsWith('.json')) ajv.addSchema(JSON.parse(schema), path);
    const settings = parse(text);
    expect([ajv.validate(named, settings), settings.id]).toEqual([true, 'ma-première']);
  },
);

test('a folder whose name cannot be an id still gives a case', () => {
  const cwd = tempFolder();
  casewright(['init', '1888'], { cwd });
  expect(casewright(['check', '1888', '--strict'], { cwd }).status).toBe(0);
});

test.each(['case.yml', 'pack.yaml', 'cards/2-lane.md'])('nothing is written beside %s', (path) => {
  const cwd = tempFolder({ [path]: 'mine' });
  expect(casewright(['init', '.'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(path),
  });
  expect(readTree(cwd)).toEqual({ [path]: 'mine' });
});
