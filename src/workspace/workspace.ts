// The one service behind the language server and the studio: it follows cases as they are edited,
// compiles them at once, and proves them in the background.
import type { Host, Place } from './host.js';
import type { Job, Results } from './jobs/jobs.js';
import { Lane } from './jobs/lane.js';
import { Project, type ProjectOptions, type Runner } from './project.js';

/** Apart, so that a long analysis or simulation neither holds up the rest nor costs it its caches. */
const LANES: Record<Job['kind'], string> = {
  check: 'check',
  analyze: 'analyze',
  graph: 'graph',
  simulate: 'simulate',
  playtests: 'questions',
  explain: 'questions',
  outlook: 'questions',
  par: 'questions',
};

export class Workspace implements Runner {
  private readonly lanes = new Map<string, Lane>();

  constructor(readonly host: Host) {}

  open(place: Place, options: ProjectOptions = {}): Project {
    return new Project(place, this, options);
  }

  /** Gives undefined as soon as `signal` aborts, and rejects if the job fails. */
  run<J extends Job>(job: J, signal: AbortSignal): Promise<Results[J['kind']] | undefined> {
    const lane = this.lanes.get(LANES[job.kind]) ?? new Lane(this.host);
    this.lanes.set(LANES[job.kind], lane);
    return lane.run(job, signal) as Promise<Results[J['kind']] | undefined>;
  }
}
