// Writes the compiler's generated code: ajv's validators for the source schemas, so that no start pays for
// compiling them, and an outline of each schema, by which keys are matched and values converted.
import { readFileSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';

const DOCUMENTS = ['card', 'case', 'pack', 'frozen'];
const fileOf = (name) => `${name}.schema.json`;
const schemas = new Map(
  [...DOCUMENTS, 'values', 'look']
    .map(fileOf)
    .map((file) => [file, JSON.parse(readFileSync(`schemas/${file}`, 'utf8'))]),
);

function outline(schema, file) {
  const [first, second] = schema.anyOf ?? [];
  if (first) return { ...outline(first, file), ...(second.type === 'null' && { nullable: true }) };
  if (schema.$ref) {
    const [target, pointer] = schema.$ref.split('#/');
    const found = pointer.split('/').reduce((part, key) => part[key], schemas.get(target || file));
    return outline(found, target || file);
  }
  const { title: expects, properties, additionalProperties: values, items } = schema;
  if (items) return { type: 'list', expects, items: outline(items, file) };
  if (properties) {
    const keys = Object.entries(properties).map(([key, value]) => [key, outline(value, file)]);
    return { type: 'keys', expects, keys: Object.fromEntries(keys), required: schema.required };
  }
  if (values) return { type: 'named', expects, values: outline(values, file) };
  if (schema.enum || schema.pattern) return { type: 'token', expects, choices: schema.enum };
  return { type: schema.type ? 'text' : 'any', expects };
}

/**
 * The schemas let an editor accept other spellings: capitals in a key, one value for a list, `[[name]]`, null.
 * The compiler rewrites those, and deals with unknown keys, before ajv looks. So only the first of any
 * alternatives is compiled, which makes the code a fraction of the size.
 */
function afterRewriting(schema) {
  if (typeof schema !== 'object' || Array.isArray(schema)) return schema;
  const { anyOf, patternProperties: _, $schema: __, ...rest } = schema;
  if (anyOf) return afterRewriting(anyOf[0]);
  if (rest.additionalProperties === false) delete rest.additionalProperties;
  return Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, afterRewriting(value)]));
}

const ajv = new Ajv({
  allErrors: true,
  allowUnionTypes: true,
  inlineRefs: false,
  messages: false,
  unicodeRegExp: false,
  code: { source: true, esm: true },
});
for (const [file, schema] of schemas) ajv.addSchema(afterRewriting(schema), file);
const validators = standaloneCode(
  ajv,
  Object.fromEntries(DOCUMENTS.map((name) => [`${name}Validator`, fileOf(name)])),
);
const shapes = Object.fromEntries(
  DOCUMENTS.map((name) => [name, outline(schemas.get(fileOf(name)), fileOf(name))]),
);
writeFileSync(
  'src/compile/generated/validators.js',
  `${validators}\nexport const SHAPES = JSON.parse(${JSON.stringify(JSON.stringify(shapes))});\n`,
);
