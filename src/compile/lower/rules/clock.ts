import type { Range } from '../../../model/bundle.js';
import { type Findings, listed, quote } from '../../../parse/findings.js';
import { nearest } from '../../../parse/nearest.js';
import { parseHours } from '../../../parse/spans.js';
import type { Mapping, Scalar } from '../../../parse/yaml/value.js';
import { isUnsure, placeOfKey, scalarsIn } from '../../schema/fields.js';
import { addOnce, keyOf, labelOf } from '../board.js';

/** The hours of a case, and the times of its cards as indexes into them. */
export class Clock {
  readonly hours: string[] = [];
  /** The same as players see them: with the minutes, if they were typed. */
  readonly labels: string[] = [];
  private readonly indexes = new Map<string, number>();
  /** Once an error about the clock as a whole is out, no card's time is judged. */
  private quiet: boolean;

  constructor(
    settings: Mapping,
    private readonly findings: Findings,
  ) {
    this.quiet = isUnsure(settings, 'hours');
    const items = scalarsIn(settings, 'hours');
    const [only] = items;
    if (only && items.length === 1) this.readSingle(only);
    else if (only) this.readLabels(items);
    else if (settings.entries.has('hours') && !this.quiet) {
      findings.report('empty-value', placeOfKey(settings, 'hours'), 'A clock needs at least one hour.', {
        hint: 'Write a span such as "8 to 13", or remove "hours".',
      });
      this.quiet = true;
    }
  }

  everyHour(): Range | undefined {
    return this.hours.length > 0 ? { from: 0, to: this.hours.length - 1 } : undefined;
  }

  /** The hour that a condition compares with. */
  readHour(typed: Scalar): number | undefined {
    const time = this.readTime(typed, 'This condition asks for the hour');
    if (!time || time.from === time.to) return time?.from;
    const [from, to] = [this.hours[time.from], this.hours[time.to]];
    return this.refuse(
      typed,
      'A comparison takes one hour, not a span.',
      `Write "hour >= ${from} and hour <= ${to}".`,
    );
  }

  readTime(typed: Scalar, who = 'This card has a time'): Range | undefined {
    if (this.quiet) return undefined;
    if (this.hours.length === 0) {
      this.quiet = true;
      return this.refuse(
        typed,
        `${who}, but the case has no clock.`,
        'Add "hours" to case.yaml, such as "hours: 8 to 13".',
      );
    }
    const label = labelOf(typed);
    const readings = this.readingsOf(label);
    const [from, to] =
      readings.map((ends) => ends.map((end) => this.indexOf(end))).find((ends) => !ends.includes(-1)) ?? [];
    if (from === undefined || to === undefined) return this.refuseUnknown(typed, readings.at(-1) ?? [label]);
    if (from <= to) return { from, to };
    return this.refuse(
      typed,
      `The span ${quote(label)} runs backwards on this clock.`,
      `Write "${this.hours[to]} to ${this.hours[from]}".`,
    );
  }

  /** The ways to read a time as a first and a last hour. A label may itself hold the word "to". */
  private readingsOf(label: string): string[][] {
    const numbers = parseHours(label);
    if (numbers) return [[String(numbers.from), String(numbers.to)]];
    const splits = [...label.matchAll(/ to /gi)].slice(0, 10);
    return [[label, label], ...splits.map(({ index }) => [label.slice(0, index), label.slice(index + 4)])];
  }

  private indexOf(label: string): number {
    return this.indexes.get(keyOf(plainHour(label))) ?? -1;
  }

  private refuseUnknown(typed: Scalar, ends: string[]): undefined {
    const unknown = ends.find((end) => this.indexOf(end) < 0) ?? '';
    const isNumbered = this.hours.every((hour) => /^\d+$/.test(hour));
    const match = isNumbered ? undefined : nearest(unknown, this.hours);
    let hint = match ? `Did you mean ${quote(match)}?` : `The hours of this case are ${listed(this.hours)}.`;
    if (!isNumbered && !match && /[-–—]/.test(unknown))
      hint = 'A span of labelled hours needs "to" in place of the dash.';
    if (isNumbered && !/^\d+$/.test(unknown))
      hint += ' Write a full hour such as 8 or 14:00, or a span such as "8 to 10".';
    return this.refuse(typed, `The hour ${quote(unknown)} is not on the clock.`, hint);
  }

  private readSingle(typed: Scalar): void {
    const label = labelOf(typed);
    const span = parseHours(label);
    if (span && (span.from !== 0 || span.to !== 24)) {
      const length = ((span.to - span.from + 24) % 24) + 1;
      for (let step = 0; step < length; step++) {
        const hour = String((span.from + step) % 24);
        const shown = step === length - 1 ? String(span.to) : hour;
        this.add(
          hour,
          label.includes(':') ? `${shown.padStart(/(?<![\d:])0\d/.test(label) ? 2 : 1, '0')}:00` : hour,
        );
      }
    } else if (/^\d|,| to /i.test(label)) {
      const hint = span
        ? '0 and 24 are the same hour. For a whole day, write "0 to 23".'
        : 'Write full hours from 0 to 24, such as "8 to 13", or list every label, such as [Fri evening, Sat morning].';
      this.refuse(typed, `${quote(label)} is not a span of hours.`, hint);
      this.quiet = true;
    } else this.add(label);
  }

  private readLabels(items: Scalar[]): void {
    const seen = new Map<string, Scalar>();
    for (const item of items) {
      const span = parseHours(labelOf(item));
      if (span && span.from !== span.to) {
        this.refuse(
          item,
          'A list of hours cannot hold a span.',
          'List every hour, or write one span without the list.',
        );
        this.quiet = true;
      }
      const text = plainHour(labelOf(item));
      if (addOnce(seen, { ...item, text }, 'hour', this.findings))
        this.add(text, labelOf(item).includes(':') ? labelOf(item) : text);
      else this.quiet = true;
    }
  }

  private add(label: string, shown = label): void {
    this.indexes.set(keyOf(label), this.hours.length);
    this.hours.push(label);
    this.labels.push(shown);
  }

  private refuse(at: Scalar, message: string, hint: string): undefined {
    this.findings.report('bad-time', at, message, { hint });
    return undefined;
  }
}

/** `08:00` is `8`, and `24` is `0`. Any other label stays as it is. */
function plainHour(label: string): string {
  const span = parseHours(label);
  return span && span.from === span.to ? String(span.from % 24) : label;
}
