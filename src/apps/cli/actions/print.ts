import { join } from 'node:path';
import { withoutAllowed } from '../../../check/allow.js';
import { checkCompiled } from '../../../check/check.js';
import type { Compiled } from '../../../compile/compiled.js';
import { type Diagnostic, hasErrors } from '../../../diagnostics/diagnostic.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { findProjects } from '../../../host/node/find.js';
import { replaceOutput } from '../../../host/node/output.js';
import { nodePrintHost, readFonts } from '../../../host/node/print.js';
import type { Card, Case } from '../../../model/bundle.js';
import { Fonts } from '../../../output/print/fonts.js';
import type { PrintHost } from '../../../output/print/host.js';
import { DEFAULT_OPTIONS, isDuplex, type PrintOptions } from '../../../output/print/options.js';
import { type Order, type Printed, printCase, TypesettingFailure } from '../../../output/print/print.js';
import { cardsNamed } from '../../../output/print/selection.js';
import { compileProject, pickCase, reportDiagnostics } from '../load.js';
import { count, printResult, slashed } from '../terminal.js';

interface Flags extends Partial<PrintOptions> {
  out?: string;
  case?: string;
  fonts?: string;
  only?: string[];
  draft?: boolean;
  limit?: number;
  format: string;
}

/** One case, and where its files go. */
interface Job {
  order: Order;
  folder: string;
}

const HOW_TO_PRINT = {
  'long-edge': 'Print at 100%, on both sides, flipped on the long edge.',
  'short-edge': 'Print at 100%, on both sides, flipped on the short edge.',
  fold: 'Print at 100%, on one side. Fold and glue each sheet of cards before you cut it.',
  shop: 'Each card is two pages: its visible side, then its hidden side.',
};

export async function print(path = '.', flags: Flags): Promise<void> {
  const options = optionsFrom(flags);
  const host = nodePrintHost();
  const fonts = await Fonts.load(host, flags.fonts === undefined ? [] : readFonts(flags.fonts));
  const projects = findProjects([path]).map(compileProject);
  const texts = new Map(projects.flatMap((compiled) => [...compiled.texts]));
  const fails = (diagnostics: Diagnostic[]) =>
    hasErrors(diagnostics) && !reportDiagnostics(diagnostics, texts, flags);
  if (fails(projects.flatMap(({ diagnostics }) => diagnostics))) return;

  const checked = chosenCases(projects, flags).map((compiled) =>
    checkedJobs(compiled, projects.length > 1, { options, fonts }, flags),
  );
  const errors = checked.flatMap((one) => one.errors);
  if (!flags.draft && fails(errors)) {
    if (flags.format === 'text')
      process.stderr.write('Nothing was printed. To print it as it is, add --draft.\n');
    return;
  }

  const jobs = checked.flatMap((one) => one.jobs);
  refuseSharedFolders(jobs);
  const printed: (Job & Printed)[] = [];
  for (const job of jobs) printed.push({ ...job, ...(await printOrExplain(host, job.order, flags)) });
  const diagnostics = printed.flatMap((one) => withoutAllowed(one.diagnostics, [one.order]));
  if (fails(diagnostics)) return;

  // A reprint keeps a record of its own, so that it and the whole set do not remove each other.
  for (const { folder, files } of printed) replaceOutput(folder, files, flags.only ? 'reprint' : 'print');
  if (flags.format === 'json') {
    const files = printed.flatMap(({ folder, files }) =>
      [...files.keys()].map((name) => slashed(join(folder, name))),
    );
    printResult({ diagnostics, files });
    return;
  }
  reportDiagnostics(diagnostics, texts);
  process.stdout.write(
    `${[...printed.map(summaryOf), HOW_TO_PRINT[options.layout]].map(forOneLine).join('\n')}\n`,
  );
}

function optionsFrom(flags: Flags): PrintOptions {
  const options = { ...DEFAULT_OPTIONS, cropMarks: flags.layout !== 'shop', ...flags };
  if (flags.offset && !isDuplex(options)) {
    throw new UsageProblem(
      '--offset is for printing on both sides.',
      'Leave it out, or use --layout long-edge or short-edge.',
    );
  }
  if (flags.bleed !== undefined && options.layout !== 'shop') {
    throw new UsageProblem('--bleed is for one card a page.', 'Add --layout shop, or leave it out.');
  }
  return options;
}

/** Card numbers such as 8.3 repeat from case to case, so a reprint is of one case. */
function chosenCases(projects: Compiled[], flags: Flags): Compiled[] {
  if (flags.case === undefined && !flags.only) return projects;
  const chosen = pickCase(
    projects.flatMap(({ cases }) => cases),
    flags.case,
  );
  return projects
    .filter(({ cases }) => cases.includes(chosen))
    .map((compiled) => ({ ...compiled, cases: [chosen] }));
}

function checkedJobs(
  compiled: Compiled,
  amongOthers: boolean,
  shared: Pick<Order, 'options' | 'fonts'>,
  flags: Flags,
) {
  const { diagnostics, summaries } = checkCompiled(compiled, { limit: flags.limit });
  const { bundle, assets, texts } = compiled;
  const inPack = [...texts.keys()].some((file) => /(^|\/)pack\.ya?ml$/i.test(file));
  const jobs = compiled.cases.map((one): Job => {
    const { id } = one.model;
    const project = bundle?.id ?? id;
    const root = flags.out !== undefined && !amongOthers ? flags.out : join(flags.out ?? 'print', project);
    const proof = summaries.find((summary) => summary.id === id) ?? { par: null };
    const only = flags.only && cardsToReprint(one.model, flags.only);
    return {
      order: { ...one, ...shared, assets, texts, proof, inPack, only },
      folder: inPack ? join(root, id) : root,
    };
  });
  return { jobs, errors: diagnostics.filter(({ severity }) => severity === 'error') };
}

function cardsToReprint(kase: Case, names: string[]): Card[] {
  const cards = names.flatMap((name) => {
    const found = cardsNamed(kase, name);
    if (found.length > 0) return found;
    throw new UsageProblem(
      `"${name}" is no card, deck or location of "${kase.id}".`,
      'Give --only numbers or names, such as 8.3,greasy-glove,4 or the run 1-B2..1-B5.',
    );
  });
  return [...new Set(cards)];
}

function refuseSharedFolders(jobs: Job[]): void {
  const twice = jobs.find((job, index) => jobs.findIndex(({ folder }) => folder === job.folder) < index);
  if (!twice) return;
  throw new UsageProblem(
    `Two cases here have the id "${twice.order.model.id}".`,
    'Print them one at a time.',
  );
}

async function printOrExplain(host: PrintHost, order: Order, flags: Flags): Promise<Printed> {
  try {
    return await printCase(host, order);
  } catch (error) {
    if (!(error instanceof TypesettingFailure && flags.fonts && /font/i.test(error.message))) throw error;
    throw new UsageProblem(
      `A font in "${flags.fonts}" cannot be used: ${error.message}.`,
      'Try another font.',
    );
  }
}

function summaryOf({ order, folder, files }: Job & Printed): string {
  const cards = count((order.only ?? order.model.cards).length, 'card');
  return `${order.model.title}: ${cards}. Wrote ${[...files.keys()].join(', ')} to ${slashed(folder)}`;
}
