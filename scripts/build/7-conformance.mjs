// Writes dist/conformance: small cases for every rule, with traces by which another runtime can test itself.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { check, formatDiagnostics } from '../../dist/index.js';
import * as runtime from '../../dist/runtime.js';
import { FIRST_RULES } from '../conformance/first-rules.mjs';
import { NEEDED_RULES } from '../conformance/needed-rules.mjs';
import { tracesFor } from '../conformance/record.mjs';

rmSync('dist/conformance', { recursive: true, force: true });
for (const [name, files] of Object.entries({ ...FIRST_RULES, ...NEEDED_RULES })) {
  // Some cards are there to show that they cannot be read, so the verdicts do not matter.
  const checked = check(files, { limit: 1 });
  if (!checked.bundle) throw new Error(`${name} does not compile:\n${formatDiagnostics(checked)}`);
  const folder = `dist/conformance/${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/bundle.json`, `${JSON.stringify(checked.bundle)}\n`);
  writeFileSync(`${folder}/traces.json`, `${JSON.stringify(tracesFor(checked.bundle, runtime))}\n`);
}
