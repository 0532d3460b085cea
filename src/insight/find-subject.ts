// The names by which a designer asks about something.
import { listOf } from '../check/phrases.js';
import type { Case, Condition } from '../model/bundle.js';
import { foldName } from '../model/names.js';
import { nearest } from '../parse/nearest.js';
import { findCard } from '../runtime/game.js';
import { cardWithCode } from '../runtime/look-ups.js';
import type { Subject } from './results.js';
import {
  cardKey,
  cardSubject,
  deductionSubjects,
  factKey,
  labelOf,
  otherSubjectsOf,
  subjectsOf,
} from './subjects.js';

export type Found = { subject: Subject } | { problem: string; hint: string };

/** By key, id, printed number, `Q2`, title, a question's words or a code, in that order. */
export function findSubject(kase: Case, typed: string, deductions?: Record<string, Condition>): Found {
  const name = typed.trim();
  const folded = foldName(name);
  const others = [...otherSubjectsOf(kase), ...deductionSubjects(deductions)];
  const subjects = [...subjectsOf(kase), ...others];
  const card = findCard(kase, name);
  const [, question] = /^q(?:uestion)?-?0*(\d+)$/.exec(folded) ?? [];
  const keys = [
    name,
    name.toLowerCase(),
    card && cardKey(card.id),
    factKey(folded),
    question && `question:${question}`,
    others.find(({ id }) => id === folded)?.key,
    `deck:${folded.replace(/^deck-/, '')}`,
  ];
  const [subject] = keys.flatMap((key) => subjects.filter((one) => one.key === key));
  if (subject) return { subject };

  const isTitled = ({ title }: Subject) => title === name || (folded !== '' && foldName(title) === folded);
  const titled = subjects.filter(isTitled);
  if (titled[0] && titled.length === 1) return { subject: titled[0] };
  if (titled.length > 1) {
    return { problem: `"${name}" could mean ${titled.length} things.`, hint: nameOneOf(titled) };
  }
  if (card) {
    return {
      problem: `${labelOf(card)} is a card of the kind "${card.kind}", which takes no part in the investigation.`,
      hint: USAGE,
    };
  }
  const lookUp = cardWithCode(kase, name);
  return lookUp ? { subject: cardSubject(kase, lookUp) } : whyNoSubject(name, subjects);
}

const USAGE =
  'Name a card by its id, title, number or code, a fact, a location, a deck, a token, a deduction, a question as in "Q1", or "solution".';

function shortestName({ id, number, key }: Subject): string {
  return id ?? number ?? key;
}

function nameOneOf(subjects: Subject[]): string {
  const names = subjects.map((one) =>
    one.id && one.number ? `${one.id} (${one.number})` : shortestName(one),
  );
  return `Name one of them: ${listOf(names, 'or')}.`;
}

function whyNoSubject(name: string, subjects: Subject[]): Found {
  const folded = foldName(name);
  if (folded === 'solution') {
    return {
      problem: 'This case has no solution yet.',
      hint: 'Add "questions" or an "accusation" to case.yaml.',
    };
  }
  const close = closest(folded, subjects);
  return {
    problem: `"${name}" is no card, fact or question of this case.`,
    hint:
      close.length > 0
        ? `Did you mean ${listOf(
            close.map((one) => `"${shortestName(one)}"`),
            'or',
            4,
          )}?`
        : USAGE,
  };
}

/** The one that the name is a slip for, or else those whose names hold it. */
function closest(folded: string, subjects: Subject[]): Subject[] {
  const namesOf = ({ id, key, title }: Subject) => [id ?? key, foldName(title)];
  const slip = nearest(folded, subjects.flatMap(namesOf));
  const matches = (name: string) => (slip ? name === slip : folded.length > 2 && name.includes(folded));
  return subjects.filter((subject) => namesOf(subject).some(matches));
}
