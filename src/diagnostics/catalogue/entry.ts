export type Severity = 'error' | 'warning' | 'note';

export interface Entry {
  severity: Severity;
  /** For the reference page: what is wrong, why it matters, and how to mend it. */
  explanation: string;
  /** Sources that raise it. Every example runs as a test. */
  example: Example;
}

export interface Example {
  /** By path. Without a `case.yaml` or `pack.yaml`, a plain `case.yaml` that opens deck 1 is added. */
  files: Record<string, string>;
  /** The command that raises it, run in the example's folder; default `['check']`. */
  command?: string[];
}
