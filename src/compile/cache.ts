import type { Files, Reads, SourceFile } from './load/files.js';

/** Give the same one to `compile` each time: it parses only the files, and lowers only the cases, that have changed. */
export class CompileCache {
  /** @internal */
  files = new Map<string, SourceFile>();
  /** @internal */
  steps = new Map<string, Step>();
}

interface Step {
  /** All that it depends on but for the files that it reads. Each is compared by identity. */
  inputs: unknown[];
  reads: Reads;
  result: unknown;
}

/** Runs the steps of one compilation, or takes their results from the one before. */
export class Steps {
  private readonly done = new Map<string, Step>();

  constructor(
    private readonly files: Files,
    private readonly cache: CompileCache | undefined,
  ) {}

  run<T>(name: string, inputs: unknown[], work: () => T): T {
    const known = this.cache?.steps.get(name);
    const isCurrent =
      known?.inputs.every((input, index) => input === inputs[index]) && this.files.repeat(known.reads);
    const step = known && isCurrent ? known : { inputs, ...this.files.record(work) };
    this.done.set(name, step);
    return step.result as T;
  }

  /** Forgets whatever this compilation has not used. */
  keep(): void {
    if (this.cache) Object.assign(this.cache, { files: this.files.opened, steps: this.done });
  }
}
