import type { KeyPath, Origins } from '../compile/compiled.js';
import type { Code } from '../diagnostics/catalogue/index.js';
import { type Details, type Diagnostic, diagnostic } from '../diagnostics/diagnostic.js';
import type { Case } from '../model/bundle.js';
import type { Source } from '../model/logic/index.js';
import { capitalised, nameOf } from './phrases.js';

/** A place in the sources by key, which outlives an edit that moves lines. */
export interface Place {
  /** The id of a card. */
  subject?: string;
  /** Within the subject's keys, or without a subject within `case.yaml`. */
  path: KeyPath;
}

export interface Finding extends Place, Pick<Details, 'hint' | 'play' | 'carried' | 'severity'> {
  code: Code;
  message: string;
  related?: (Place & { message: string })[];
  /** Findings with one `key` are shown as one. `deed` ends the sentence "3 other cards can …". */
  alike?: { key: string; deed: string };
}

/** Where an operation is written. */
export function placeOf({ owner, side, op }: Source, ...rest: KeyPath): Place {
  const branch = side ? ['branches', side.index, ...(side.isElse ? ['else'] : [])] : [];
  const path = [...branch, op, ...rest];
  return owner ? { subject: owner.id, path } : { path: ['start', ...path] };
}

const DEEDS = { take: 'takes', choose: 'offers', discard: 'discards' };

/** Points at the operations that act on a finding's card. */
export function relatedTo(kase: Case, sources: Source<keyof typeof DEEDS>[]): Finding['related'] {
  return sources.map((source) => ({
    ...placeOf(source),
    message: `${capitalised(nameOf(kase, source.owner))} ${DEEDS[source.op]} it.`,
  }));
}

export function place(finding: Finding, id: string, origins: Origins): Diagnostic {
  const spanOf = ({ subject, path }: Place) =>
    subject ? origins.card(subject, ...path) : origins.case(...path);
  const { code, message, path, related, alike, ...details } = finding;
  const others = related && { related: related.map((one) => ({ ...spanOf(one), message: one.message })) };
  return diagnostic(code, spanOf(finding), message, { case: id, ...details, ...others });
}
