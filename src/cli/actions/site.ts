import { join } from 'node:path';
import { forOneLine } from '../../diagnostics/escape.js';
import type { Case } from '../../model/bundle.js';
import { pageAddress, pageFile } from '../../model/pages.js';
import { replaceOutput } from '../../project/output.js';
import { UsageProblem } from '../../project/problem.js';
import { builtText } from '../../web/built.js';
import { folderOf, siteFiles } from '../../web/publish/site.js';
import { loadProject } from '../load.js';
import { count } from '../terminal.js';

export interface SiteOptions {
  out?: string;
}

/** A draft can be playtested before it can be solved, so this compiles and proves nothing. */
export function site(path: string | undefined, options: SiteOptions): void {
  if (options.out === '') throw new UsageProblem('--out needs the name of a folder.');
  const compiled = loadProject(path);
  if (!compiled) return;
  const cases = compiled.cases.map(({ model }) => model);
  const whole = cases.length > 1 ? compiled.bundle : cases[0];
  if (!whole) return;

  const { id, title } = whole;
  const out = options.out ?? join('dist', `${id}-site`);
  const built = { script: builtText('site.js'), style: builtText('site.css') };
  replaceOutput(out, siteFiles({ id, title, cases, pictures: compiled.assets, ...built }), 'site');

  const lines = [
    `Wrote a site with ${count(cases.length, 'case')} to ${out}.`,
    `Open ${join(out, 'index.html')} in a browser, or upload the folder to any web host.`,
    ...cases.flatMap((kase) => whereToServe(kase, join(out, folderOf(kase, cases)))),
  ];
  process.stdout.write(`${lines.map(forOneLine).join('\n')}\n`);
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
