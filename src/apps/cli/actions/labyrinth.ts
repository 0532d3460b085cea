import { join } from 'node:path';
import { compile } from '../../../compile/compile.js';
import type { Compiled, CompiledCase, Sources } from '../../../compile/compiled.js';
import { join as joinPath } from '../../../compile/load/paths.js';
import { type Diagnostic, diagnostic, hasErrors } from '../../../diagnostics/diagnostic.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { compileToRewrite } from '../../../edit/labyrinth/salvage.js';
import { rewrite } from '../../../edit/labyrinth/write.js';
import { writeFiles } from '../../../host/node/edits.js';
import { readSources } from '../../../host/node/read.js';
import { type Obstacle, planLabyrinth } from '../../../labyrinth/design/plan.js';
import type { Case } from '../../../model/bundle.js';
import { listed } from '../../../parse/findings.js';
import { readExits } from '../labyrinth/exit-option.js';
import { notesOn, notesOnLaterCases } from '../labyrinth/notes.js';
import { pathsOf, pathTable } from '../labyrinth/paths.js';
import { findOneProject, type LoadOptions, pickCase, reportDiagnostics } from '../load.js';
import { printJson } from '../terminal.js';

export interface LabyrinthOptions extends LoadOptions {
  write?: boolean;
  seed?: number;
  exit?: string[];
  newLetters?: boolean;
}

interface Job {
  folder: string;
  sources: Sources;
  compiled: Compiled;
  kase: CompiledCase;
  options: LabyrinthOptions;
}

export function labyrinth(path: string | undefined, options: LabyrinthOptions): void {
  if (!options.write && (options.seed !== undefined || options.exit || options.newLetters)) {
    throw new UsageProblem('--seed, --exit and --new-letters are for making a labyrinth.', 'Add --write.');
  }
  const project = findOneProject(path);
  const sources = readSources(project);
  const compiled = options.write ? compileToRewrite(sources) : compile(sources);
  const kase = chooseCase(compiled, options);
  if (!kase) return;
  const job = { folder: project.folder, sources, compiled, kase, options };
  if (options.write) {
    const obstacle = write(job);
    if (obstacle) refuse(obstacle, job);
  } else {
    show(kase.model, errorsOf(compiled, kase), job);
  }
}

/** A case whose only errors are in its labyrinth will do, since mending those is the job. */
function chooseCase(compiled: Compiled, options: LabyrinthOptions): CompiledCase | undefined {
  const usable = [...compiled.cases, ...compiled.awaitingLabyrinth].sort(
    (a, b) => a.model.place - b.model.place,
  );
  const isAsked = usable.some(({ model }) => model.id === options.case);
  const others = compiled.diagnostics.filter(({ code }) => code !== 'bad-labyrinth');
  if (usable.length === 0 || (hasErrors(others) && !isAsked)) {
    reportDiagnostics(hasErrors(others) ? others : compiled.diagnostics, compiled.texts, options);
    return undefined;
  }
  const kase = pickCase(usable, options.case);
  if (kase.model.accusation) return kase;
  throw new UsageProblem(
    `The case "${kase.model.id}" has no accusation, and so no labyrinth.`,
    'Add "accusation" to its case.yaml, with a "culprit" and the "evidence".',
  );
}

function errorsOf({ diagnostics }: Compiled, { model }: CompiledCase): Diagnostic[] {
  return diagnostics.filter((one) => one.severity === 'error' && one.case === model.id);
}

function write(job: Job): Obstacle | undefined {
  const { folder, sources, compiled, kase, options } = job;
  const { seed = 1, newLetters = false } = options;
  const plan = planLabyrinth(kase.model, {
    seed,
    newLetters,
    exits: readExits(kase.model, options.exit ?? []),
  });
  if ('hint' in plan) return plan;
  const rewritten = rewrite(sources, compiled.texts, kase, plan);
  const result = rewritten.compiled.cases.find(({ model }) => model.id === kase.model.id);
  if (!result) {
    const [fault] = errorsOf(rewritten.compiled, kase);
    const message = `With a new labyrinth the case would still have an error, so nothing was written. ${fault?.message ?? ''}`;
    return { message, hint: fault?.hint ?? 'Run "casewright check" to see it.' };
  }
  writeFiles(new Map([...rewritten.contents].map(([path, content]) => [join(folder, path), content])));
  const written = [...rewritten.contents.keys()].map((path) => joinPath(sources.root, path));
  const notes = [...notesOn(plan, kase.model), ...notesOnLaterCases(plan, kase.model, rewritten.compiled)];
  show(result.model, [], job, { written, notes });
}

function refuse({ message, hint, person }: Obstacle, { kase, compiled, options }: Job): void {
  const at = person ? kase.origins.card(person.id, 'letters') : kase.origins.case('accusation', 'culprit');
  reportDiagnostics(
    [diagnostic('bad-labyrinth', at, message, { hint, case: kase.model.id })],
    compiled.texts,
    options,
  );
}

function show(
  kase: Case,
  errors: Diagnostic[],
  job: Job,
  made?: { written: string[]; notes: string[] },
): void {
  if (errors.length > 0) process.exitCode = 1;
  if (job.options.format === 'json') {
    printJson({
      ok: errors.length === 0,
      diagnostics: errors,
      case: kase.id,
      persons: pathsOf(kase),
      files: made?.written ?? [],
    });
    return;
  }
  const notes = made ? ['', `Wrote ${listed(made.written)}.`, ...made.notes] : [];
  process.stdout.write(`${[...pathTable(kase), ...notes.map(forOneLine)].join('\n')}\n`);
  if (errors.length > 0) reportDiagnostics(errors, job.compiled.texts);
}
