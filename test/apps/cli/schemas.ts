import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { ROOT } from '../../support/cli.js';

/** The published schemas let later releases add fields. Here that is forbidden, to catch one left out. */
function closed(name) {
  const text = readFileSync(join(ROOT, `schemas/${name}.schema.json`), 'utf8');
  const { $defs } = JSON.parse(text);
  // An object that adds fields to a `$ref` takes in that one's, which would otherwise refuse them.
  const whole = ({ $ref, ...own }) => {
    const base = $ref ? whole($defs[$ref.split('/').at(-1)]) : {};
    const required = [...(base.required ?? []), ...(own.required ?? [])];
    return { ...own, required, properties: { ...base.properties, ...own.properties } };
  };
  const flat = JSON.stringify(JSON.parse(text), (_, value) =>
    value?.$ref && value.properties ? whole(value) : value,
  );
  return JSON.parse(flat, (_, value) =>
    value?.properties ? { ...value, additionalProperties: false } : value,
  );
}

const ajv = new Ajv2020({ schemas: { bundle: closed('bundle'), output: closed('output') } });

/** What is wrong with a value. `schema` is `bundle`, or a part such as `output#/$defs/checked`. */
export function schemaErrors(schema, value) {
  return ajv.validate(schema, value) ? [] : ajv.errors;
}
