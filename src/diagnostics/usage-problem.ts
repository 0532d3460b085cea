/** Wrong usage, or a path that cannot be read or written. The command line exits with status 2. */
export class UsageProblem extends Error {
  constructor(
    message: string,
    readonly hint?: string,
  ) {
    super(message);
    this.name = 'UsageProblem';
  }
}
