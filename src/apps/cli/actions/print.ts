import { join } from 'node:path';
import { withoutAllowed } from '../../../check/allow.js';
import type { Study } from '../../../check/study.js';
import { type Diagnostic, hasErrors } from '../../../diagnostics/diagnostic.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { replaceOutput } from '../../../host/node/output.js';
import { nodePrintHost, readFonts } from '../../../host/node/print.js';
import { earlierVersions } from '../../../output/diff/pairing.js';
import { cardsToReprint } from '../../../output/diff/reprint.js';
import { sheetsToReprint } from '../../../output/diff/sheets.js';
import type { PrintHost } from '../../../output/print/host.js';
import type { Order } from '../../../output/print/order.js';
import { TypesettingFailure } from '../../../output/print/press.js';
import { type Printed, printCase } from '../../../output/print/print.js';
import { loadEdition } from '../diff/edition.js';
import { reportDiagnostics } from '../load.js';
import { type Flags, isReprint, optionsFrom } from '../print/flags.js';
import { checkedJobs, type Job, loadProjects, type Project, refuseSharedFolders } from '../print/jobs.js';
import { adviceFor, summaryOf } from '../print/summary.js';
import { withProgress } from '../progress.js';
import { printResult, slashed } from '../terminal.js';

/** The compiler's warnings that show on paper. The others are left to `check`. */
const SEEN_IN_PRINT = [
  'svg-colours',
  'svg-not-shown',
  'stale-translation',
  'missing-translation',
  'untranslated-words',
];

export async function print(path = '.', flags: Flags): Promise<void> {
  const options = optionsFrom(flags);
  const extraFonts = flags.fonts === undefined ? undefined : readFonts(flags.fonts);
  const projects = loadProjects(path, flags);
  const texts = new Map(projects.flatMap(({ compiled }) => [...compiled.texts]));
  const fails = (diagnostics: Diagnostic[]) =>
    hasErrors(diagnostics) && !reportDiagnostics(diagnostics, texts, flags);
  if (fails(projects.flatMap(({ compiled }) => compiled.diagnostics))) return;

  const earlier = flags.since === undefined ? [] : loadEdition(flags.since, path, flags);
  if (!earlier) return;

  const checked = await withProgress(async (onProgress) => {
    const all = [];
    for (const one of projects) all.push(await checkedJobs(one, { options, extraFonts, onProgress }, flags));
    return all;
  });
  if (!flags.draft && fails(checked.flatMap((one) => one.errors))) {
    if (flags.format === 'text')
      process.stderr.write('Nothing was printed. To print it as it is, add --draft.\n');
    return;
  }
  const all = checked.flatMap((one) => one.jobs);
  const jobs = flags.since === undefined ? all : onlyChanged(all, earlier);
  refuseSharedFolders(jobs);

  const { diagnostics, written } = await withProgress(async (onProgress) => {
    const host = nodePrintHost();
    const printed: (Job & Printed)[] = [];
    for (const job of jobs)
      printed.push({ ...job, ...(await printOrExplain(host, { ...job.order, onProgress }, flags)) });
    const diagnostics = [...projects.flatMap(warningsIn), ...printed.flatMap((one) => one.diagnostics)];
    const written: { job: Job; paths: string[] }[] = [];
    for (const job of hasErrors(diagnostics) ? [] : printed)
      written.push({ job, paths: await write(job, flags) });
    return { diagnostics, written };
  });
  if (fails(diagnostics)) return;

  if (flags.format === 'json') {
    printResult({
      diagnostics,
      files: written.flatMap(({ job, paths }) => paths.map((one) => slashed(join(job.folder, one)))),
    });
    return;
  }
  reportDiagnostics(diagnostics, texts);
  const advice = written.some(({ paths }) => paths.length > 0) ? adviceFor(options.layout, flags) : [];
  const lines = [...written.flatMap(({ job, paths }) => summaryOf(job, paths, flags)), ...advice];
  process.stdout.write(`${lines.map(forOneLine).join('\n')}\n`);
}

function onlyChanged(jobs: Job[], earlier: Study[]): Job[] {
  const olds = earlierVersions(
    earlier,
    jobs.map(({ order }) => ({ kase: order.model })),
  );
  return jobs.map(({ order, folder }, index) => {
    const old = olds[index]?.kase;
    const only = cardsToReprint(old, order.model);
    return { folder, order: { ...order, only }, staleSheets: sheetsToReprint(old, order.model) };
  });
}

function warningsIn({ compiled }: Project): Diagnostic[] {
  return withoutAllowed(compiled.diagnostics, compiled.cases).filter(({ code }) =>
    SEEN_IN_PRINT.includes(code),
  );
}

async function printOrExplain(host: PrintHost, order: Order, flags: Flags): Promise<Printed> {
  try {
    return await printCase(host, order);
  } catch (error) {
    const hasOwnFonts = flags.fonts !== undefined || order.model.look?.fonts !== undefined;
    if (!(error instanceof TypesettingFailure && hasOwnFonts && /font/i.test(error.message))) throw error;
    const where = flags.fonts === undefined ? 'of the look' : `in "${flags.fonts}"`;
    throw new UsageProblem(`A font ${where} cannot be used: ${error.message}.`, 'Try another font.');
  }
}

/** Each kind of output keeps a record of its own, so that writing one does not remove another. */
async function write({ folder, finish, order }: Job & Printed, flags: Flags): Promise<string[]> {
  const { layout } = order.options;
  const kind = [
    ...(['images', 'tts', 'script'].includes(layout) ? [layout] : []),
    ...(isReprint(flags) ? ['reprint'] : []),
  ];
  const files = await finish();
  replaceOutput(folder, files, kind.join('-') || 'print');
  return [...files.keys()];
}
