// The files of the open case. Every edit goes through here, whatever made it, so one history undoes them all.
import type { Content } from '../../../../workspace/recording.js';
import { Watched } from '../watched.js';

/** New contents by path. Undefined deletes a file. Texts have `\n` for their line ends. */
export type Changes = Map<string, Content | undefined>;

interface Step {
  /** What was done, such as "typing". */
  label: string;
  before: Changes;
  after: Changes;
  at: number;
}

const MOST_STEPS = 300;
/** Typing with no longer pause than this is undone at once. */
const PAUSE_MS = 800;
export const TYPING = 'typing';

export class Documents {
  readonly files = new Map<string, Content>();
  /** `stamp` counts the changes, and tells whether a result is about the files as they are now. */
  readonly latest = new Watched({ changes: new Map() as Changes, stamp: 0 });
  private done: Step[] = [];
  private undone: Step[] = [];
  private gathered: Changes | undefined;

  text(path: string): string | undefined {
    const content = this.files.get(path);
    return typeof content === 'string' ? content : undefined;
  }

  change(changes: Changes, label: string): void {
    if (this.gathered) {
      this.gathered = new Map([...this.gathered, ...changes]);
      return;
    }
    const after = new Map([...changes].filter(([path, content]) => content !== this.files.get(path)));
    if (after.size === 0) return;
    const before = new Map([...after.keys()].map((path) => [path, this.files.get(path)]));
    const [last, at] = [this.done.at(-1), Date.now()];
    const goesOn =
      label === TYPING && last?.label === TYPING && at - last.at < PAUSE_MS && sharesFile(last, after);
    if (goesOn) Object.assign(last, { after, at });
    else this.done = [...this.done.slice(1 - MOST_STEPS), { label, before, after, at }];
    this.undone = [];
    this.apply(after);
  }

  /** Makes one step of all that `edit` changes, and none if it throws. No change sees those before it. */
  together(label: string, edit: () => void): void {
    let changes: Changes;
    this.gathered = new Map();
    try {
      edit();
      changes = this.gathered;
    } finally {
      this.gathered = undefined;
    }
    this.change(changes, label);
  }

  /** Takes in what was changed elsewhere. Undoing an earlier step would overwrite that, so those are forgotten. */
  adopt(changes: Changes): void {
    const since = (steps: Step[]) =>
      steps.slice(steps.findLastIndex((step) => sharesFile(step, changes)) + 1);
    [this.done, this.undone] = [since(this.done), since(this.undone)];
    this.apply(changes);
  }

  /** The label of the step that `undo` or `redo` would make. */
  next(way: 'undo' | 'redo'): string | undefined {
    return (way === 'undo' ? this.done : this.undone).at(-1)?.label;
  }

  /** Gives what the changed files held just before. */
  step(way: 'undo' | 'redo'): Changes | undefined {
    const [from, to] = way === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const step = from.pop();
    if (!step) return undefined;
    to.push({ ...step, at: 0 });
    this.apply(way === 'undo' ? step.before : step.after);
    return way === 'undo' ? step.after : step.before;
  }

  private apply(changes: Changes): void {
    for (const [path, content] of changes) {
      if (content === undefined) this.files.delete(path);
      else this.files.set(path, content);
    }
    this.latest.set({ changes, stamp: this.latest.value.stamp + 1 });
  }
}

function sharesFile({ after }: Step, changes: Changes): boolean {
  return [...changes.keys()].some((path) => after.has(path));
}

/** The one stretch that must be replaced to make `now` of `old`. */
export function difference(old: string, now: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, now.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === now[from]) from++;
  while (tail < most - from && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: now.slice(from, now.length - tail) };
}
