// Writes docs/diagnostics.md from the catalogue. Usage: npm run reference
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { bundled } from './bundled.mjs';

const script = await bundled(new URL('reference/page.mjs', import.meta.url));
const { referencePage } = await import(pathToFileURL(script).href);
writeFileSync(new URL('../docs/diagnostics.md', import.meta.url), referencePage());
