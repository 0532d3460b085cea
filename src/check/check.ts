import type { Compiled } from '../compile/compiled.js';
import type { CheckOptions, Report } from './report.js';

export function checkCompiled(compiled: Compiled, _options: CheckOptions = {}): Report {
  return { diagnostics: compiled.diagnostics, summaries: [], analyses: [] };
}
