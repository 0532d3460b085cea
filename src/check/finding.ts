import type { KeyPath, Origins } from '../compile/compiled.js';
import type { Code } from '../diagnostics/catalogue/index.js';
import { type Details, type Diagnostic, diagnostic } from '../diagnostics/diagnostic.js';

/** A diagnostic that says where it belongs by key, so that it outlives an edit that moves lines. */
export interface Finding extends Pick<Details, 'hint' | 'play' | 'severity' | 'subject'> {
  code: Code;
  message: string;
  /** Within the subject's keys, or without a subject within `case.yaml`. */
  path: KeyPath;
}

export function place(
  { code, message, path, ...details }: Finding,
  id: string,
  origins: Origins,
): Diagnostic {
  const span = details.subject ? origins.card(details.subject, ...path) : origins.case(...path);
  return diagnostic(code, span, message, { case: id, ...details });
}
