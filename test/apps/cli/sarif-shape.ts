// The rules of SARIF 2.1.0 for the parts that Casewright writes, where its TypeScript types cannot say them.
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';

const object = (required, optional = {}) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
  additionalProperties: false,
});
const set = (items) => ({ type: 'array', items, uniqueItems: true });
const from = (minimum) => ({ type: 'integer', minimum });

const text = { type: 'string' };
const level = { enum: ['note', 'warning', 'error'] };
const message = object({ text });
const region = object({ startLine: from(1), startColumn: from(1), endLine: from(1), endColumn: from(1) });
const artifactLocation = object({ uri: { type: 'string', format: 'uri-reference' } });
const location = object({ physicalLocation: object({ artifactLocation, region }) }, { id: from(0), message });
const replacements = set(object({ deletedRegion: region, insertedContent: message }));
const fix = object({
  description: message,
  artifactChanges: set(object({ artifactLocation, replacements })),
});
const rule = object(
  { id: text },
  {
    shortDescription: message,
    fullDescription: message,
    help: message,
    defaultConfiguration: object({ level }),
  },
);
const result = object(
  { ruleId: text, ruleIndex: from(0), level, message, locations: set(location) },
  { relatedLocations: set(location), fixes: set(fix), properties: { type: 'object' } },
);
const invocation = object(
  { executionSuccessful: { type: 'boolean' } },
  { toolExecutionNotifications: set(object({ level, message })) },
);
const run = object(
  { tool: object({ driver: object({ name: text, version: text }, { rules: set(rule) }) }) },
  {
    invocations: set(invocation),
    columnKind: { enum: ['utf16CodeUnits'] },
    results: { type: 'array', items: result },
  },
);
const log = object({
  $schema: { type: 'string', format: 'uri' },
  version: { enum: ['2.1.0'] },
  runs: set(run),
});

const validate = addFormats(new Ajv()).compile(log);

export function sarifErrors(value) {
  return validate(value) ? [] : validate.errors;
}
