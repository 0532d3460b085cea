import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { builtFile, builtText } from '../../../host/node/built.js';
import type { Files } from '../../../host/node/edits.js';
import { listed } from '../../../host/node/find-one.js';
import { replaceOutput } from '../../../host/node/output.js';
import type { Case } from '../../../model/bundle.js';
import { pageAddress, pageFile } from '../../../model/pages.js';
import { folderOf, siteFiles, themeFiles } from '../../../output/site/site.js';
import type { LoadOptions } from '../load.js';
import { loadPlayable } from '../playable.js';
import { count, printResult, slashed } from '../terminal.js';

export interface SiteOptions extends LoadOptions {
  out?: string;
}

/** A draft can be playtested before it can be solved, so this compiles it and leaves the proofs out. */
export async function site(path: string | undefined, options: SiteOptions): Promise<void> {
  const loaded = loadPlayable(path, options);
  if (!loaded) return;
  const { bundle, assets } = loaded;
  const { cases, translations } = bundle;
  const { id, title } = cases.length > 1 ? bundle : (cases[0] ?? bundle);
  const out = options.out ?? join('dist', `${id}-site`);
  const built = { script: builtText('site.js'), style: builtText('site.css') };
  const pictures = new Map(assets);
  for (const file of themeFiles(cases)) pictures.set(file, await readFile(builtFile(`../print/${file}`)));
  const files = siteFiles({ id, title, cases, translations, pictures, ...built });
  replaceOutput(out, files, 'site');
  if (options.format === 'json') {
    printResult({
      diagnostics: loaded.warnings,
      files: [...files.keys()].map((file) => slashed(join(out, file))),
    });
    return;
  }

  const lines = [
    `Wrote a site with ${count(cases.length, 'case')} to ${out}.`,
    ...howToShare(out, files),
    ...cases.flatMap((kase) => whereToServe(kase, join(out, folderOf(kase, cases)))),
  ];
  process.stdout.write(`${lines.map(forOneLine).join('\n')}\n`);
}

/** Whoever uploads a folder that also holds the sources, a bundle or solution.pdf publishes the solution. */
function howToShare(out: string, files: Files): string[] {
  const open = `Open ${join(out, 'index.html')} in a browser`;
  const ours = new Set([...files.keys()].map((file) => file.split('/')[0]));
  const others = readdirSync(out).filter((name) => !ours.has(name) && !name.startsWith('.'));
  if (others.length === 0) return [`${open}, or upload the folder to any web host.`];
  return [
    `${open}.`,
    `Before you upload the folder, see that its other files give nothing away: ${listed(others.sort())}.`,
  ];
}

function whereToServe(kase: Case, folder: string): string[] {
  if (kase.questions.length === 0) return [];
  if (!kase.url)
    return [`For the QR codes of "${kase.title}", set "url" to the address at which you serve ${folder}.`];
  const pages = (['questions', 'answers'] as const).map(
    (page) => `  ${join(folder, pageFile(page))} at ${pageAddress(kase, page)}`,
  );
  return [`For the QR codes of "${kase.title}" to work, serve the site so that these are found:`, ...pages];
}
