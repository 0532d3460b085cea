import type { Project } from '../project.js';
import type { Snapshot } from '../snapshot.js';

/** A source file, in the latest compilation of its project. Every feature of the editor starts from one. */
export interface Located {
  project: Project;
  snapshot: Snapshot;
  file: string;
}
