import { join } from 'node:path';
import { compile } from '../../src/compile/compile.js';
import { findProjects } from '../../src/host/node/find.js';
import { readSources } from '../../src/host/node/read.js';
import type { Bundle, Case } from '../../src/model/bundle.js';
import { ROOT } from '../support/cli.js';

export const CASES_FOLDER = join(ROOT, 'cases');

/** Everything below cases/, so that a case added there is tested without being listed. */
export const bundles: Bundle[] = findProjects([CASES_FOLDER]).map((project) => {
  const { bundle, diagnostics } = compile(readSources(project));
  if (!bundle)
    throw new Error(diagnostics.map((one) => `${one.file}:${one.line}: ${one.message}`).join('\n'));
  return bundle;
});

export const cases: Case[] = bundles.flatMap((bundle) => bundle.cases);

export function shipped(id: string): Bundle {
  const bundle = bundles.find((one) => one.id === id);
  if (!bundle) throw new Error(`There is no "${id}" in cases/.`);
  return bundle;
}
