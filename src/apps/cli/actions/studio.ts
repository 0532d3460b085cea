import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { builtText } from '../../../host/node/built.js';
import { replaceOutput } from '../../../host/node/output.js';
import { studioFiles } from '../../../host/node/studio-files.js';
import { staticStudio } from '../../studio/static-studio.js';
import { printResult, slashed } from '../terminal.js';

export interface StudioOptions {
  out?: string;
  format?: string;
}

export function studio({ out = join('dist', 'casewright-studio'), format }: StudioOptions): void {
  const built = new Map([...studioFiles()].map(([name, path]) => [name, readFileSync(path)]));
  const files = staticStudio(
    built.set('licences.txt', Buffer.from(builtText('../THIRD-PARTY-LICENSES.txt'))),
  );
  replaceOutput(out, files, 'studio');
  if (format === 'json') printResult({ files: [...files.keys()].map((file) => slashed(join(out, file))) });
  else
    process.stdout.write(
      `${forOneLine(`Wrote the studio to ${out}.`)}\nUpload the folder to any web host. It needs no server of its own.\n`,
    );
}
