import { extname } from 'node:path';
import { forOneLine, safeJson } from '../../diagnostics/escape.js';
import { writeDot } from '../../insight/dot.js';
import { mapCase } from '../../insight/map.js';
import { writeMermaid } from '../../insight/mermaid.js';
import type { CaseMap } from '../../insight/results.js';
import { drawGraph } from '../../insight/svg.js';
import { writeFiles } from '../../project/output.js';
import { UsageProblem } from '../../project/problem.js';
import { type InsightFlags, openProver, subjectNamed } from '../insight/open.js';
import { count } from '../terminal.js';

export interface GraphFlags extends InsightFlags {
  out?: string;
  focus?: string;
}

type Writer = (map: CaseMap) => string | Promise<string>;

const WRITERS = new Map<string, Writer>([
  ['svg', drawGraph],
  ['dot', writeDot],
  ['mmd', writeMermaid],
  ['json', (map) => `${safeJson(map, 2)}\n`],
]);

export async function graphCommand(path: string | undefined, flags: GraphFlags): Promise<void> {
  const { out, focus, format = '' } = flags;
  const [write, print] = [
    WRITERS.get(
      extname(out ?? '')
        .slice(1)
        .toLowerCase(),
    ),
    WRITERS.get(format),
  ];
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
  const prover = openProver(path, flags);
  if (!prover) return;
  const map = mapCase(prover, focus === undefined ? undefined : subjectNamed(prover, focus).key);
  if (out && write) writeFiles(new Map([[out, await write(map)]]));
  const cards = map.nodes.filter(({ kind }) => kind === 'card').length;
  process.stdout.write(
    print ? await print(map) : `Drew ${count(cards, 'card')} in ${forOneLine(out ?? '')}\n`,
  );
}
