// frozen.yaml: what a printed edition has on its cards. It never moves again, and all that is new comes after it.
import { type Findings, quote } from '../../parse/findings.js';
import { fold } from '../../parse/names.js';
import { whereIs } from '../../parse/source.js';
import type { Mapping, Scalar } from '../../parse/yaml/value.js';
import type { Files } from '../load/files.js';
import { join } from '../load/paths.js';
import { entriesIn, scalarIn, scalarsIn, stringIn } from '../schema/fields.js';
import { parseSerial, type Serial } from './series.js';

export interface FrozenCard {
  id: string;
  /** Where its id is written. */
  typed: Scalar;
  number: Serial;
  label: Serial | undefined;
  key: string;
}

export interface FrozenMark {
  typed: Scalar;
  mark: Serial;
}

/** That of a case or of a pack. Without a frozen.yaml it is empty. */
export class Edition {
  readonly path: string;
  /** Named as in spans, if it exists. */
  readonly file: string | undefined;
  readonly cards: FrozenCard[] = [];
  /** By fact. */
  readonly marks = new Map<string, FrozenMark>();
  /** Every number, label and mark that has ever been printed, as it is written here. */
  readonly printed = new Map<string, Scalar>();
  private readonly lasts = new Map<string, number>();

  constructor(
    folder: string,
    files: Files,
    private readonly findings: Findings,
  ) {
    this.path = join(folder, 'frozen.yaml');
    if (!files.has(this.path)) return;
    const file = files.open(this.path);
    const keys = file.settings('frozen');
    this.file = file.source.file;
    findings.include(file.findings);
    if (keys) this.read(keys);
  }

  /** The highest place in a series that has been printed, or 0. */
  lastOf(series: string): number {
    return this.lasts.get(series) ?? 0;
  }

  private read(keys: Mapping): void {
    for (const { key: typed, value } of entriesIn(keys, 'cards')) {
      if (value.type !== 'mapping') continue;
      const number = this.claim(scalarIn(value, 'number'), /^\d/, 'a printed number');
      const label = this.claim(scalarIn(value, 'label'), /^[oei]/, 'a label such as "object A"');
      if (number)
        this.cards.push({ id: fold(typed.text), typed, number, label, key: stringIn(value, 'key') ?? '' });
    }
    for (const { key: typed, value } of entriesIn(keys, 'marks')) {
      if (value.type !== 'scalar') continue;
      const mark = this.claim({ ...value, text: `mark ${value.text}` }, /^m/, 'a mark');
      if (mark) this.marks.set(fold(typed.text), { typed, mark });
    }
    for (const typed of scalarsIn(keys, 'retired')) this.claim(typed, /^/, 'a number, a label or a mark');
  }

  private claim(typed: Scalar | undefined, shape: RegExp, what: string): Serial | undefined {
    if (!typed) return undefined;
    const serial = shape.test(typed.text) ? parseSerial(typed.text) : undefined;
    const first = this.printed.get(typed.text);
    if (!serial || first) {
      const fault = first ? `is here twice: also at ${whereIs(first)}` : `is not ${what}`;
      this.findings.report('bad-edition', typed, `${quote(typed.text)} ${fault}.`, {
        hint: 'Put back what "casewright freeze" wrote. Deleting the file sets every number free again.',
      });
      return undefined;
    }
    this.printed.set(typed.text, typed);
    this.lasts.set(serial.series, Math.max(serial.place, this.lastOf(serial.series)));
    return serial;
  }
}
