// One version of some cases, from a source folder, a bundle or a git revision.
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { type Study, studiesOf, studyOf } from '../../../check/study.js';
import { compile } from '../../../compile/compile.js';
import { hasErrors } from '../../../diagnostics/diagnostic.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { findProjects, type Project } from '../../../host/node/find.js';
import { findRevision, withCheckout } from '../../../host/node/git.js';
import { readSources } from '../../../host/node/read.js';
import { inLanguage } from '../../../runtime/languages.js';
import { type LoadOptions, reportDiagnostics } from '../load.js';
import { slashed } from '../terminal.js';
import { readBundleAt } from './bundle-file.js';

export interface EditionFlags extends LoadOptions {
  limit?: number;
}

/** The path that a name speaks of. Undefined for a bare revision. */
export function pathIn(name: string): string | undefined {
  return existsSync(name) ? name : /:(.+)$/.exec(name)?.[1];
}

/**
 * `name` is a path, `REVISION:PATH`, or a revision of `folder`. Undefined if its sources have errors,
 * which have then been reported. Errors of logic are no obstacle.
 */
export function loadEdition(name: string, folder: string, flags: EditionFlags): Study[] | undefined {
  if (existsSync(name)) return bundleAt(name, name, flags) ?? compileAll(findProjects([name]), flags);
  const [revisionName = ''] = name.split(':');
  const revision = findRevision(revisionName, pathIn(name) ?? folder);
  if (!revision) {
    throw new UsageProblem(
      `"${name}" is no folder, bundle or git revision here.`,
      'Name a case or pack, the folder of a bundle, or a revision such as main or v1.0:my-case. A shallow clone may have to fetch it first.',
    );
  }
  const studies = withCheckout(revision, (copy, top) => {
    const show = (inner: string) => `${revisionName}:${slashed(relative(top, inner)) || '.'}`;
    return existsSync(copy) ? (bundleAt(copy, name, flags) ?? compileAll(projectsIn(copy), flags, show)) : [];
  });
  // The folder of a bare revision may well be new, but a path that was typed with it is meant to be there.
  if (studies?.length === 0 && pathIn(name) !== undefined) {
    const hint = 'Give the path from the current folder, as it was at that revision.';
    throw new UsageProblem(`"${revisionName}" has no case or bundle at "${pathIn(name)}".`, hint);
  }
  return studies;
}

function projectsIn(copy: string): Project[] {
  try {
    return findProjects([copy]);
  } catch (error) {
    if (error instanceof UsageProblem) return [];
    throw error;
  }
}

function bundleAt(path: string, name: string, { language, limit }: EditionFlags): Study[] | undefined {
  const bundle = readBundleAt(path, name);
  return bundle && studiesOf((language ? inLanguage(bundle, language) : bundle).cases, limit);
}

/** `show` gives the name of a folder in diagnostics. */
function compileAll(projects: Project[], flags: EditionFlags, show?: (folder: string) => string) {
  const all = projects.map((project) => {
    const sources = readSources(project);
    return compile({ ...sources, root: show?.(project.folder) ?? sources.root, language: flags.language });
  });
  const diagnostics = all.flatMap((compiled) => compiled.diagnostics);
  if (!hasErrors(diagnostics))
    return all.flatMap(({ cases }) => cases.map((one) => studyOf(one, flags.limit)));
  reportDiagnostics(diagnostics, new Map(all.flatMap(({ texts }) => [...texts])), flags);
  return undefined;
}
