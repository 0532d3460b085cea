import type { Compiled } from '../../compile/compiled.js';
import { RESERVED } from '../../compile/names/names.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { quote } from '../../parse/findings.js';
import { compatible, idFor, unwrap } from '../../parse/names.js';
import type { Thing } from './things.js';

/** Why a rename cannot be made. Nothing has been changed. */
export class RenameRefusal extends Error {
  constructor(
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

/** The id for a new name as the designer typed it. */
export function newIdFor(typed: string): string {
  const { name } = unwrap(typed);
  const sign = RESERVED.exec(compatible(name))?.[0];
  if (sign) throw new RenameRefusal(`A name cannot hold "${sign}".`, 'Write the name without it.');
  const id = idFor(name);
  if (id !== undefined) return id;
  throw new RenameRefusal(
    `${quote(name)} cannot be a name.`,
    'Use a name with a word in it, other than and, or, not, of and null.',
  );
}

/** An error that may hide uses of a thing's name. A person or carried fact may be named in a case that could not be read at all. */
function errorAround({ definition, cases }: Thing, compiled: Compiled): Diagnostic | undefined {
  const errors = compiled.diagnostics.filter((one) => one.severity === 'error');
  const broken = cases.filter(({ id }) => !compiled.cases.some(({ model }) => model.id === id));
  const isShared = definition.cardKind === 'person' || !cases[0]?.files.includes(definition.span.file);
  if (broken.length === 0 && !isShared) return undefined;
  return errors.find(({ file }) => broken.some(({ files }) => files.includes(file))) ?? errors[0];
}

export function refuseUnlessRenamable(thing: Thing, compiled: Compiled): void {
  const { kind, explicit, id } = thing.definition;
  if (kind === 'deck' && !explicit) {
    throw new RenameRefusal(
      `Deck ${id} has a number, but no name.`,
      'Give it an "id" under "decks" in case.yaml.',
    );
  }
  const error = errorAround(thing, compiled);
  if (!error) return;
  throw new RenameRefusal(
    'An error may hide some uses of this name.',
    `Mend ${error.file}:${error.line} first: ${error.message}`,
  );
}

export function refuseClash({ definition, cases }: Thing, newId: string): void {
  if (definition.id === newId) {
    throw new RenameRefusal(
      `The ${definition.kind} is named ${quote(newId)} already.`,
      'Choose another name.',
    );
  }
  const other = cases.flatMap((kase) => kase.definitions).find((one) => one.id === newId);
  if (!other) return;
  throw new RenameRefusal(
    `${quote(newId)} is already the name of the ${other.kind} at ${other.span.file}:${other.span.line}.`,
    'Choose another name.',
  );
}
