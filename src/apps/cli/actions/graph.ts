import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { Study } from '../../../check/study.js';
import { forOneLine, safeJson } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { writeFiles } from '../../../host/node/edits.js';
import { writing } from '../../../host/node/failure.js';
import { mapCase } from '../../../insight/map/map.js';
import { writeDot } from '../../../insight/picture/dot.js';
import { writeMermaid } from '../../../insight/picture/mermaid.js';
import { drawGraph } from '../../../insight/picture/svg.js';
import type { CaseMap } from '../../../insight/results.js';
import { isSubjectKey } from '../../../insight/subjects.js';
import { type InsightFlags, openStudy, subjectNamed } from '../insight/open.js';
import { count } from '../terminal.js';

export interface GraphFlags extends InsightFlags {
  out?: string;
  focus?: string;
}

type Writer = (map: CaseMap) => string | Promise<string>;

/** Every form says this somewhere, which tells a graph that may be replaced from a picture of the case. */
const SIGNATURE = 'Drawn by casewright graph';

const WRITERS = new Map<string, Writer>([
  ['svg', async (map) => `${await drawGraph(map)}<!-- ${SIGNATURE} -->\n`],
  ['dot', (map) => `${writeDot(map)}// ${SIGNATURE}\n`],
  ['mmd', (map) => `${writeMermaid(map)}%% ${SIGNATURE}\n`],
  ['json', (map) => `${safeJson({ ok: true, diagnostics: [], ...map, comment: SIGNATURE }, 2)}\n`],
]);

export async function graphCommand(path: string | undefined, flags: GraphFlags): Promise<void> {
  const { out, focus, format = '' } = flags;
  const ending = extname(out ?? '').toLowerCase();
  const write = WRITERS.get(ending.slice(1));
  const print = WRITERS.get(format);
  if (out !== undefined && !write) {
    throw new UsageProblem(
      `"${out}" does not say which form to write.`,
      'End it in .svg, .dot, .mmd or .json.',
    );
  }
  if (!write && !print) {
    throw new UsageProblem(
      'Say where the graph should go.',
      'Add "--out map.svg", or print it with --format.',
    );
  }
  if (out !== undefined) refuseToOverwrite(out);
  const study = openStudy(path, flags);
  if (!study) return;
  const map = mapCase(study, focus === undefined ? undefined : goalNamed(study, focus));
  if (out && write) writeFiles(new Map([[out, await write(map)]]));
  const cards = map.nodes.filter(({ kind }) => kind === 'card').length;
  process.stdout.write(
    print ? await print(map) : `Drew ${count(cards, 'card')} in ${forOneLine(out ?? '')}\n`,
  );
}

function goalNamed(study: Study, name: string): string {
  const { key, kind } = subjectNamed(study, name);
  if (isSubjectKey(key)) return key;
  throw new UsageProblem(
    `"${name}" is a ${kind}, and --focus takes one goal.`,
    'Name a card, a fact, a question as in "Q1", or "solution".',
  );
}

function refuseToOverwrite(file: string): void {
  const present = existsSync(file) ? writing(file, () => readFileSync(file, 'utf8')) : '';
  if (present === '' || present.includes(SIGNATURE)) return;
  throw new UsageProblem(
    `"${file}" is in the way: this command did not write it, and will not overwrite it.`,
    'Move it, or choose another name with --out.',
  );
}
