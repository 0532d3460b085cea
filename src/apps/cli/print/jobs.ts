// From a path and the flags to the cases to print, and the folder of each.
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { proofJobs, reportOn } from '../../../check/check.js';
import { compile } from '../../../compile/compile.js';
import type { Compiled, Sources } from '../../../compile/compiled.js';
import type { Diagnostic } from '../../../diagnostics/diagnostic.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { findProjects } from '../../../host/node/find.js';
import { proveApart } from '../../../host/node/proofs.js';
import { readSources } from '../../../host/node/read.js';
import type { Card, Case } from '../../../model/bundle.js';
import { cardsNamed } from '../../../output/print/cards/selection.js';
import type { Order } from '../../../output/print/order.js';
import { orderFor, type Request } from '../../../output/print/project.js';
import { pickCase } from '../load.js';
import type { Flags } from './flags.js';

/** A case or pack, with only the cases that were asked for. */
export interface Project {
  sources: Sources;
  compiled: Compiled;
  /** Its own folder, below that of the output. Empty where `--out` names that folder itself. */
  name: string;
}

export interface Job {
  order: Order;
  folder: string;
  /** With `--since`: the files of sheets that differ too, which a reprint does not write. */
  staleSheets?: string[];
}

export function loadProjects(path: string, flags: Flags): Project[] {
  const found = findProjects([path]);
  const projects = found.map((project) => {
    const sources = { ...readSources(project), language: flags.language };
    const compiled = compile(sources);
    const isAlone = flags.out !== undefined && found.length === 1;
    return {
      sources,
      compiled,
      name: isAlone ? '' : (compiled.bundle?.id ?? basename(resolve(project.folder))),
    };
  });
  const cases = projects.flatMap(({ compiled }) => compiled.cases);
  const isNamed = cases.some(({ model }) => model.id === flags.case);
  // The case that was asked for may be missing because of an error, which is then the thing to report.
  if (!isNamed && projects.some(({ compiled }) => !compiled.bundle)) return projects;
  // Card numbers such as 8.3 repeat from case to case, so --only is of one case.
  if (flags.case === undefined && !flags.only) return projects;
  const chosen = pickCase(cases, flags.case);
  const concernsIt = (one: Diagnostic) => one.case === undefined || one.case === chosen.model.id;
  return projects
    .filter(({ compiled }) => compiled.cases.includes(chosen))
    .map(({ compiled, ...rest }) => ({
      ...rest,
      compiled: { ...compiled, cases: [chosen], diagnostics: compiled.diagnostics.filter(concernsIt) },
    }));
}

/** Also gives the errors that `check` finds. */
export async function checkedJobs(
  { sources, compiled, name }: Project,
  request: Omit<Request, 'sources'>,
  flags: Flags,
) {
  const { limit } = flags;
  const proofs = await proveApart(proofJobs(compiled, { limit }), request.onProgress);
  const { diagnostics, summaries } = reportOn(compiled, proofs, { limit });
  const root = join(flags.out ?? 'print', name);
  // On this computer, Tabletop Simulator can load the pictures from where they are written.
  const url =
    flags.url === undefined
      ? pathToFileURL(resolve(root)).href
      : [flags.url.replace(/\/+$/, ''), ...(name && flags.out ? [name] : [])].join('/');
  const options = { ...request.options, url };
  const jobs = compiled.cases.map((one): Job => {
    const order = orderFor(one, compiled, { ...request, sources, summaries, options });
    const only = flags.only && cardsWithNames(one.model, flags.only);
    return { order: { ...order, only }, folder: order.inPack ? join(root, one.model.id) : root };
  });
  return { jobs, errors: diagnostics.filter(({ severity }) => severity === 'error') };
}

function cardsWithNames(kase: Case, names: string[]): Card[] {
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

export function refuseSharedFolders(jobs: Job[]): void {
  const twice = jobs.find((job, index) => jobs.findIndex(({ folder }) => folder === job.folder) < index);
  if (!twice) return;
  throw new UsageProblem(
    `Two cases here have the id "${twice.order.model.id}".`,
    'Print them one at a time.',
  );
}
