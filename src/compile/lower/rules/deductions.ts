// A deduction is a name for a condition. It is spelled out wherever it is used, and reaches no bundle.
import type { Condition } from '../../../model/bundle.js';
import { type Findings, quote } from '../../../parse/findings.js';
import { LIMITS, reportLimit } from '../../../parse/limits.js';
import type { Place } from '../../../parse/source.js';
import type { Mapping } from '../../../parse/yaml/value.js';
import { placeOfId, readId } from '../../names/declare.js';
import type { Names } from '../../names/names.js';
import { mappingIn } from '../../schema/fields.js';

/** Reads the condition under one key. */
type Read = (keys: Mapping, key: string) => Condition | undefined;

export class Deductions {
  private readonly written = new Map<string, { keys: Mapping; key: string; at: Place }>();
  private readonly meanings = new Map<string, Condition | undefined>();
  private readonly used = new Set<string>();
  /** Those that are being read, the outermost first. */
  private readonly open: string[] = [];

  constructor(
    settings: Mapping,
    names: Names,
    private readonly findings: Findings,
  ) {
    const keys = mappingIn(settings, 'deductions');
    for (const [key, entry] of keys?.entries ?? []) {
      const id = readId(entry.key, findings);
      if (!keys || id === undefined) continue;
      names.declare({ type: 'deduction', id, at: placeOfId(entry.key), explicit: true });
      this.written.set(id, { keys, key, at: entry.key });
    }
  }

  /** For a use of its name `at` some place. Undefined after an error. */
  meaningOf(id: string, at: Place, read: Read): Condition | undefined {
    this.used.add(id);
    if (this.open.includes(id)) {
      const ring = [...this.open.slice(this.open.indexOf(id) + 1), id].map(quote).join(', which rests on ');
      const message = `The deduction ${quote(id)} rests on ${this.open.at(-1) === id ? 'itself' : ring}, in a ring.`;
      this.findings.report('bad-condition', at, message, {
        hint: 'Write one of them with facts and cards alone.',
      });
    } else if (this.open.length > LIMITS.conditionNesting.most)
      reportLimit(this.findings, 'conditionNesting', at);
    else return this.readOnce(id, read);
    return undefined;
  }

  /** Call it after every other condition, to judge those that nothing has used. */
  readTheRest(read: Read, mayHaveUses: boolean): void {
    for (const id of this.written.keys()) this.readOnce(id, read);
    for (const [id, { at }] of this.written) {
      if (mayHaveUses || this.used.has(id)) continue;
      this.findings.report('ignored-key', at, `No condition uses the deduction ${quote(id)}.`, {
        hint: 'Name it under "requires", "if" or "evidence", or remove it.',
      });
    }
  }

  all(): Record<string, Condition> {
    return Object.fromEntries(
      [...this.meanings].flatMap(([id, meaning]) => (meaning ? [[id, meaning]] : [])),
    );
  }

  private readOnce(id: string, read: Read): Condition | undefined {
    const written = this.written.get(id);
    if (written && !this.meanings.has(id)) {
      this.open.push(id);
      this.meanings.set(id, read(written.keys, written.key));
      this.open.pop();
    }
    return this.meanings.get(id);
  }
}
