// The keys that describe a case or pack, and play no part in its logic.
import type { Bundle, Range } from '../../model/bundle.js';
import { type Findings, quote } from '../../parse/findings.js';
import { fold, unwrap } from '../../parse/names.js';
import { parseRange } from '../../parse/spans.js';
import type { Mapping } from '../../parse/yaml/value.js';
import { numberIn, present, scalarIn, stringIn } from '../schema/fields.js';
import { readData } from './cards/data.js';

export type About = Pick<Bundle, 'id' | 'title' | 'players' | 'age' | 'minutes' | 'language' | 'data'>;

export function readAbout(settings: Mapping, findings: Findings): About {
  return present({
    id: readId(settings, findings),
    title: stringIn(settings, 'title') ?? '',
    players: readRange(settings, 'players', findings),
    age: numberIn(settings, 'age'),
    minutes: readRange(settings, 'minutes', findings),
    language: stringIn(settings, 'language')?.replaceAll('_', '-'),
    data: readData(settings, findings),
  });
}

function readId(settings: Mapping, findings: Findings): string {
  const typed = scalarIn(settings, 'id');
  const id = fold(unwrap(typed?.text ?? '').name);
  if (typed && id === '') {
    findings.report('bad-name', typed, `${quote(typed.text)} cannot be an id.`, {
      hint: 'Use letters or digits.',
    });
  }
  if (typed && /^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(id)) {
    const message = `Outputs go in files and folders named after this id, and Windows allows none called ${quote(id)}.`;
    findings.report('reserved-id', typed, message, {
      hint: `Choose a longer id, such as "the-${id}".`,
      fix: { text: `the-${id}` },
    });
  }
  return id;
}

export function readRange(keys: Mapping, key: string, findings: Findings): Range | undefined {
  const typed = scalarIn(keys, key);
  const range = typed && parseRange(typed.text);
  if (!typed || !range || range.from <= range.to) return range;
  findings.report('bad-value', typed, `The span ${quote(typed.text)} runs backwards.`, {
    hint: 'Put the smaller number first.',
    fix: { text: `${range.to} to ${range.from}` },
  });
  return undefined;
}

export function readUrl(settings: Mapping, findings: Findings): string | undefined {
  const typed = scalarIn(settings, 'url');
  const url = typed && unwrap(typed.text).name;
  if (!typed || !url || (/^https?:\/\/\S+$/i.test(url) && URL.canParse(url))) return url;
  findings.report('bad-value', typed, `${quote(typed.text)} is not a web address.`, {
    hint: 'Write it in full and without spaces, such as https://example.org/my-case/.',
  });
  return undefined;
}
