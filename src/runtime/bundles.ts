import type { Bundle, Case } from '../model/bundle.js';
import { KNOWN_NEEDS } from '../model/needs.js';
import { fieldsOf, isFields, isTexts } from './json.js';
import type { Refusal } from './refusals.js';

const FORMAT = 1;

const CASE_LISTS = [
  'cards',
  'earlierPersons',
  'decks',
  'locations',
  'facts',
  'hours',
  'questions',
  'ratings',
];
const CASE_OBJECTS = ['discs', 'start', 'words', 'solution'];

export type Opened<B extends Bundle = Bundle> =
  { ok: true; bundle: B } | Refusal<'not-a-bundle' | 'unknown-format' | 'unknown-need'>;

/**
 * Takes a bundle, or the text of a `bundle.json`, and refuses it unless this runtime can play it.
 * Fields that it does not know are ignored. It checks the outline only; `bundle.schema.json` has the rest.
 */
export function openBundle<B extends Bundle>(data: B): Opened<B>;
export function openBundle(data: unknown): Opened;
export function openBundle(data: unknown): Opened {
  const fields = fieldsOf(data);
  const notABundle = {
    ok: false,
    reason: 'not-a-bundle',
    message: 'That is not a Casewright bundle.',
  } as const;
  if (typeof fields?.format !== 'number') return notABundle;
  if (fields.format !== FORMAT) {
    const message = `The bundle has format ${fields.format}, and this runtime plays only format ${FORMAT}.`;
    return { ok: false, reason: 'unknown-format', message };
  }
  if (!isTexts(fields.needs)) return notABundle;
  const unknown = fields.needs.filter((need) => !KNOWN_NEEDS.includes(need));
  if (unknown.length > 0) {
    const message = `The bundle needs what this runtime does not have: ${unknown.join(', ')}.`;
    return { ok: false, reason: 'unknown-need', message };
  }
  const { id, cases } = fields;
  const isWhole = typeof id === 'string' && Array.isArray(cases) && cases.length > 0 && cases.every(isCase);
  return isWhole ? { ok: true, bundle: fields as unknown as Bundle } : notABundle;
}

function isCase(value: unknown): boolean {
  return (
    isFields(value) &&
    typeof value.id === 'string' &&
    CASE_LISTS.every((key) => Array.isArray(value[key])) &&
    CASE_OBJECTS.every((key) => isFields(value[key]))
  );
}

export type CaseIn<B extends Bundle> = B['cases'][number];

/** With a built bundle's literal ids the case is sure to be there. With plain strings it may not be. */
type Found<B extends Bundle, Id> = string extends CaseIn<B>['id']
  ? CaseIn<B> | undefined
  : Extract<CaseIn<B>, { id: Id }>;

export function findCase<B extends Bundle, Id extends CaseIn<B>['id']>(bundle: B, id: Id): Found<B, Id>;
export function findCase(bundle: Bundle, id: string): Case | undefined {
  return bundle.cases.find((kase) => kase.id === id);
}
