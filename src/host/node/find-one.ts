import { join, relative } from 'node:path';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { findProjects, type Project } from './find.js';

const MOST_NAMED = 5;

/** The one case or pack at `path`, for commands that cannot work on several. */
export function findOneProject(path = '.'): Project {
  const projects = findProjects([path]);
  const [project] = projects;
  if (project && projects.length === 1) return project;
  throw new UsageProblem(
    `"${path}" holds ${projects.length} cases or packs, and this command takes one.`,
    `Name one of them: ${listed(projects.map(pathOf))}.`,
  );
}

/** The way to a project from the working folder. */
export function pathOf({ folder, only = '' }: Project): string {
  return relative('.', join(folder, only)) || '.';
}

/** The first few names, for a hint. */
export function listed(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
