import type { Code } from '../diagnostics/catalogue/index.js';
import { type Details, type Diagnostic, diagnostic } from '../diagnostics/diagnostic.js';
import { type Place, spanOf, textAt } from './source.js';

export interface Advice {
  hint?: string;
  /** Text that mends the problem when it replaces what stands `at`, by default the reported place. */
  fix?: { text: string; title?: string; at?: Place };
  related?: { at: Place; message: string };
}

const MOST_ERRORS = 1000;

/** What went wrong in one file or case, and what could not be read because of it. */
export class Findings {
  readonly diagnostics: Diagnostic[] = [];
  /** Text that an error kept from being understood. A name in it may be declared there, so is not called unknown. */
  readonly unread: string[] = [];
  /** A whole file could not be read, so any name may be declared in it. */
  blind = false;
  private readonly reported = new Set<string>();
  errorCount = 0;

  report(code: Code, at: Place, message: string, advice: Advice = {}): void {
    if (this.errorCount > MOST_ERRORS) return;
    // A default in front matter is met again for every card of its file.
    const key = `${code} ${at.source.file} ${at.start} ${message}`;
    if (this.reported.has(key)) return;
    this.reported.add(key);
    const one = diagnostic(code, spanOf(at), message, detailsOf(at, advice));
    if (one.severity === 'error') this.errorCount++;
    this.diagnostics.push(this.errorCount > MOST_ERRORS ? tooManyErrors(at) : one);
  }

  skip(at: Place): void {
    this.unread.push(textAt(at));
  }

  include(other: Findings): void {
    for (const one of other.diagnostics) this.diagnostics.push(one);
    for (const text of other.unread) this.unread.push(text);
    this.blind ||= other.blind;
  }
}

function tooManyErrors(at: Place): Diagnostic {
  const message = 'This is over the limit of 1,000 errors in one file or case, so no more are shown.';
  return diagnostic('over-limit', spanOf(at), message, { hint: 'Mend those, and check again.' });
}

function detailsOf(at: Place, { hint, fix, related }: Advice): Details {
  const details: Details = {};
  if (hint) details.hint = hint;
  if (related) details.related = [{ ...spanOf(related.at), message: related.message }];
  if (fix) {
    const title = fix.title ?? `Change to ${quote(fix.text)}`;
    details.fix = { title, span: spanOf(fix.at ?? at), text: fix.text };
  }
  return details;
}

const LONGEST_QUOTATION = 60;

/** A designer's words in a message: on one line, and not too long. */
export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

export function shorten(text: string): string {
  // A word with an invisible character in it would look just like the word that was meant.
  const spelt = (hidden: string) => `<U+${hidden.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`;
  const line = text.replace(/[\u00ad\u200b\u2060\ufeff]/g, spelt).replace(/\s+/g, ' ');
  return line.length > LONGEST_QUOTATION ? `${line.slice(0, LONGEST_QUOTATION - 1)}…` : line;
}

/** `a, b and c`, with a long list cut short. */
export function listed(items: string[], conjunction = 'and', most = 30): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}
