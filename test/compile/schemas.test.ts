// An editor reads the published schemas whole, and YAML with its own numbers. The compiler does neither.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv2020 from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../support/cli.js';
import { everyKey } from '../support/compiling.js';

const NAMES = ['card', 'case', 'pack', 'values', 'look', 'frozen'];
const textOf = (name) => readFileSync(join(ROOT, `schemas/${name}.schema.json`), 'utf8');
const ajv = new Ajv2020({ allowUnionTypes: true, allowMatchingProperties: true });
for (const name of NAMES) ajv.addSchema(JSON.parse(textOf(name)), `${name}.schema.json`);
const accepts = (name, yaml) => ajv.validate(`${name}.schema.json`, parse(yaml));

test('the schemas accept a pack that uses every key', () => {
  const documents = Object.entries(everyKey()).flatMap(([path, text]) => {
    const settings = /(case|pack)\.yaml$/.exec(path);
    if (settings) return [[settings[1], text]];
    return [...text.matchAll(/```yaml\n([^`]*)```/g)].map(([, keys]) => ['card', keys]);
  });
  expect(documents.length).toBeGreaterThan(20);
  expect(documents.filter(([name, yaml]) => !accepts(name, yaml))).toEqual([]);
});

test.each(['Kind: Person', 'cost: "1"', 'cost: null', 'take: [[Old lamp]]', 'number: 2.10'])(
  'the schema of a card accepts %s',
  (yaml) => expect(accepts('card', yaml)).toBe(true),
);

test.each(['lern: ink', 'cost: one', 'kind: objet', 'gain: 2', 'branches: [{ take: a }]'])(
  'the schema of a card refuses %s',
  (yaml) => expect(accepts('card', yaml)).toBe(false),
);

test.each(NAMES)('every key of the %s schema has a sentence for the hover', (name) => {
  const lacking = [];
  JSON.parse(textOf(name), (key, value) => {
    if (key === 'properties') lacking.push(...Object.keys(value).filter((one) => !value[one].description));
    return value;
  });
  expect(lacking).toEqual([]);
});
