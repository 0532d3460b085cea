// `expect`: what the designer intends. The checker proves it.
import { quote } from '../../parse/findings.js';
import { unwrap } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { spanOf } from '../../parse/source.js';
import type { Mapping, Scalar } from '../../parse/yaml/value.js';
import type { Expectation } from '../compiled.js';
import type { Files } from '../load/files.js';
import { folderOf, pathFrom, resolvePath } from '../load/paths.js';
import { mappingsIn, scalarIn } from '../schema/fields.js';
import { readRange } from './about.js';
import type { Context } from './context.js';
import { readCondition } from './rules/conditions.js';

export function readExpectations(files: Files, context: Context): Expectation[] {
  return mappingsIn(context.settings, 'expect').flatMap((keys) =>
    [...keys.entries.keys()].flatMap((kind) => readExpectation(keys, kind, files, context) ?? []),
  );
}

function readExpectation(
  keys: Mapping,
  kind: string,
  files: Files,
  context: Context,
): Expectation | undefined {
  const entry = keys.entries.get(kind);
  if (!entry) return undefined;
  const span = spanOf({ ...entry.key, end: entry.value.end });
  if (kind === 'par') {
    const range = readRange(keys, kind, context.findings);
    return range && { kind, span, ...range };
  }
  if (kind === 'never' || kind === 'sometimes') {
    const condition = readCondition(keys, kind, context);
    return condition && { kind, span, condition };
  }
  const typed = scalarIn(keys, kind);
  const path = typed && findMoves(typed, files, context);
  if (!typed || path === undefined) return undefined;
  const { source, findings } = files.open(path);
  context.findings.include(findings);
  return { kind: 'solvedBy', span, typed: typed.text, file: source.file, text: source.typed };
}

function findMoves(typed: Scalar, files: Files, { path: from, findings }: Context): string | undefined {
  const path = resolvePath(folderOf(from), unwrap(typed.text).name);
  if (path === undefined || files.leadsOutside(path)) {
    findings.report('outside-path', typed, `${quote(typed.text)} leads outside the case and its pack.`, {
      hint: "Move the file into the case's folder, and give its path from case.yaml.",
    });
  } else if (!files.has(path)) {
    const near = nearest(path, files.paths);
    const advice = didYouMean(
      near && pathFrom(from, near),
      'Give the path of a file of moves, from case.yaml.',
    );
    findings.report('missing-moves', typed, `There is no file ${quote(typed.text)}.`, advice);
  } else return path;
  return undefined;
}
