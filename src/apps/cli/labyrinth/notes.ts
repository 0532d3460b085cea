// What a designer should look at after a labyrinth has been written.
import type { Compiled, CompiledCase } from '../../../compile/compiled.js';
import type { Plan } from '../../../labyrinth/design/plan.js';
import type { Case } from '../../../model/bundle.js';
import { listed } from '../../../parse/findings.js';

export function notesOn({ letters, destinations }: Plan, kase: Case): string[] {
  const lettered = [...letters.keys()].map(({ title }) => title);
  const leftOver = [...destinations].filter(([, { because }]) => because === 'left-over');
  const guessed = leftOver.map(([{ title }]) => title);
  const [, guilty] = leftOver.find(([{ id }]) => id === kase.solution.accusation?.culprit) ?? [];
  const notes = [
    lettered.length > 0 && `New letters: ${listed(lettered)}.`,
    guessed.length > 0 && `Nothing in the sources chose an exit for ${listed(guessed)}.`,
    guilty !== undefined &&
      `So it is only a guess that "${guilty.finale.title}" is the card that wins the case.`,
    guessed.length > 0 &&
      'Check that their finale cards fit. To change one, run this again with --exit PERSON=EXIT.',
  ];
  return notes.filter((note) => note !== false);
}

/** Other letters can leave a later labyrinth legal, and yet lead to finale cards that were written for others. */
export function notesOnLaterCases(
  { letters }: Plan,
  kase: Case,
  { cases, awaitingLabyrinth }: Compiled,
): string[] {
  const later = (some: CompiledCase[]) =>
    some.filter(({ model }) => model.place > kase.place && model.accusation).map(({ model }) => model.id);
  const broken = later(awaitingLabyrinth);
  const rerouted = letters.size > 0 ? later(cases) : [];
  const notes = [
    broken.length > 0 && `These later cases need a new labyrinth: ${listed(broken)}.`,
    rerouted.length > 0 &&
      `The new letters also decide who comes out where in ${listed(rerouted)}: check that.`,
  ];
  return notes.filter((note) => note !== false);
}
