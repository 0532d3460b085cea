import { type Diagnostic, hasErrors } from './diagnostic.js';

/** Errors fail a run and, when it is strict, so do warnings. Notes never do. */
export function fails(diagnostics: Diagnostic[], strict = false): boolean {
  return hasErrors(diagnostics) || (strict && diagnostics.some(({ severity }) => severity === 'warning'));
}
