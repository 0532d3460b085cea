import { readFileSync } from 'node:fs';

/** The runtime with its types and licence, by their paths in a bundle. The build lays them beside this code. */
export function readRuntimeFiles(): Map<string, string> {
  const read = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
  const declarations: Record<string, string> = JSON.parse(read('runtime-types.json'));
  return new Map([
    ['runtime.js', `/*! The Casewright runtime.\n\n${read('../LICENSE')}*/\n${read('runtime.js')}`],
    ['runtime.d.ts', "export * from './types/runtime/index.js';\n"],
    ...Object.entries(declarations).map(([path, text]) => [`types/${path}`, text] as const),
  ]);
}
