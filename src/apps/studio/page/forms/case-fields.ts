// The fields of case.yaml, in a designer's words.
import { keyIn, type YamlKeys } from '../../../../edit/yaml-text.js';
import type { Outline } from '../../engine/engine.js';
import { ALLOW, effectFields, firstName } from './card-fields.js';
import type { Choice, Field } from './field.js';
import { CASE_LOOK } from './look-fields.js';

const ABOUT: Field[] = [
  { key: 'title', label: 'Title', type: 'text' },
  { key: 'intro', label: 'Introduction', type: 'prose' },
  { key: 'players', label: 'Players', type: 'text', hint: 'Such as 1 to 4.', rare: true },
  { key: 'minutes', label: 'Minutes', type: 'text', rare: true },
  { key: 'age', label: 'Youngest age', type: 'number', rare: true },
  { key: 'language', label: 'Language', type: 'text', hint: 'A code, such as en or de.', rare: true },
  { key: 'url', label: 'Web address', type: 'text', hint: 'Of the pages that QR codes open.', rare: true },
];

const STOCK: Field[] = [
  { key: 'start', label: 'At the start', type: 'number' },
  { key: 'supply', label: 'At most', type: 'number' },
];

const TOKEN: Field[] = [{ key: 'title', label: 'Title', type: 'text' }, ...STOCK];

const MISSES: Field[] = [
  { key: 'cost', label: 'Cost', type: 'number' },
  { key: 'text', label: 'Reply', type: 'text' },
];

const PENALTY: Field[] = [
  { key: 'after', label: 'Free actions', type: 'number' },
  { key: 'points', label: 'Points for each more', type: 'number' },
];

const EVIDENCE: Field = {
  key: 'evidence',
  label: 'Evidence',
  type: 'condition',
  slot: 'evidence',
  hint: 'What proves it. Players never see this.',
};

const QUESTION: Field[] = [
  { key: 'ask', label: 'Question', type: 'text' },
  { key: 'options', label: 'Options', type: 'texts', hint: 'With none, players answer in their own words.' },
  { key: 'answer', label: 'Answer', type: 'text' },
  EVIDENCE,
  { key: 'explanation', label: 'Explanation', type: 'prose', rare: true },
  { key: 'points', label: 'Points', type: 'number', rare: true },
];

const RATING: Field[] = [
  { key: 'points', label: 'Score', type: 'text', hint: 'A number, or a span such as 0 to 2.' },
  { key: 'text', label: 'Verdict', type: 'text' },
];

const EXPECTATION: Field[] = [
  { key: 'par', label: 'Par is', type: 'text', hint: 'A number, or a span such as 12 to 15.', rare: true },
  { key: 'never', label: 'Never', type: 'condition', slot: 'condition', rare: true },
  { key: 'sometimes', label: 'Sometimes', type: 'condition', slot: 'condition', rare: true },
  { key: 'solvedBy', label: 'Solved by the moves in', type: 'text', rare: true },
];

export function caseSections(outline: Outline, settings: YamlKeys): [title: string, fields: Field[]][] {
  const hasClock = outline.hours.length > 0;
  const districts = outline.board.flatMap((side) => side.districts.map((name): Choice => [name, name]));
  const district: Field =
    districts.length > 0
      ? { key: 'district', label: 'District', type: 'choice', choices: districts, none: 'None' }
      : { key: 'district', label: 'District', type: 'text', rare: true };
  const place: Field[] = [{ key: 'title', label: 'Title', type: 'text' }, district];
  const rules: Field[] = [
    {
      key: 'actions',
      label: 'Actions',
      type: 'number',
      hint: 'Players share them. The last one ends the investigation.',
      rare: hasClock,
    },
    // A list of labels has no control, and is changed in the source.
    ...(Array.isArray(settings[keyIn(settings, 'hours')])
      ? []
      : [{ key: 'hours', label: 'Hours', type: 'text', hint: 'Such as 8 to 13.', rare: true } as const]),
    { key: 'start', label: 'At the start, the case…', type: 'keys', fields: effectFields(outline, settings) },
    {
      key: 'locations',
      label: 'Locations',
      type: 'named',
      noun: 'location',
      fields: place,
      fresh: (title) => ({ title }),
      rare: !hasClock,
    },
    {
      key: 'tokens',
      label: 'Tokens',
      type: 'named',
      noun: 'token',
      fields: TOKEN,
      fresh: (title) => ({ title }),
      rare: true,
    },
    ...(hasClock ? [{ key: 'discs', label: 'Discs', type: 'keys', fields: STOCK, rare: true } as const] : []),
    { key: 'endsWhen', label: 'Ends early when', type: 'condition', slot: 'condition', rare: true },
    { key: 'misses', label: 'A wrong code or pair', type: 'keys', fields: MISSES, rare: true },
    { key: 'penalty', label: 'Penalty for effort', type: 'keys', fields: PENALTY, rare: true },
    ALLOW,
  ];
  const question = { ask: 'Who did it?', answer: 'Somebody', evidence: firstName(outline) };
  const accusation: Field[] = [{ key: 'culprit', label: 'Culprit', type: 'name', slot: 'culprit' }, EVIDENCE];
  const ending: Field[] = [
    {
      key: 'questions',
      label: 'Questions',
      type: 'items',
      noun: 'question',
      fields: QUESTION,
      fresh: question,
    },
    {
      key: 'ratings',
      label: 'Ratings',
      type: 'items',
      noun: 'rating',
      fields: RATING,
      fresh: { points: '0', text: 'Try again.' },
      hint: 'If there are any, each possible score needs exactly one.',
      rare: true,
    },
    ...(settings[keyIn(settings, 'accusation')]
      ? [{ key: 'accusation', label: 'Accusation', type: 'keys', fields: accusation } as const]
      : []),
    {
      key: 'expect',
      label: 'What you expect of the case',
      type: 'items',
      noun: 'expectation',
      fields: EXPECTATION,
      fresh: { sometimes: firstName(outline) },
      hint: 'Each says one thing, and is proved after every change.',
      rare: true,
    },
  ];
  return [
    ['About', ABOUT],
    ['Rules', rules],
    ['Ending', ending],
    ['Look', CASE_LOOK],
  ];
}
