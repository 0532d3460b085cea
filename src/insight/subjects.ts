// What a designer can ask about, and the names by which they ask.

import { listOf } from '../check/phrases.js';
import type { Case, Condition } from '../model/bundle.js';
import { byNumber, indexOf } from '../model/cards.js';
import { type CardLogic, cardIn, logicOf } from '../model/logic/index.js';
import { foldName } from '../model/names.js';
import { plainText } from '../model/text.js';
import { nearest } from '../parse/nearest.js';
import { keyOf } from '../prove/graph/graph.js';
import { type Goal, solutionGoal } from '../prove/prover.js';
import { findCard } from '../runtime/game.js';
import type { Subject } from './results.js';

export const cardKey = (id: string) => `card:${id}`;
export const factKey = (id: string) => `fact:${id}`;
export const evidenceKey = (kase: Case, index: number) =>
  index < kase.questions.length ? `question:${index + 1}` : 'accusation';

export const SOLUTION: Subject = { key: 'solution', kind: 'solution', title: 'The solution' };
const ACCUSATION: Subject = { key: 'accusation', kind: 'accusation', title: 'The accusation' };

/** Tells a subject's key from those of the start, a choice, a deck or a location. */
export function isSubjectKey(key: string): boolean {
  return /^(card:|fact:|question:|accusation$|solution$)/.test(key);
}

export function cardSubject(kase: Case, { id }: { id: string }): Subject {
  const { title, number } = indexOf(kase).card(id);
  return { key: cardKey(id), kind: 'card', id, title, number };
}

export function factSubject(id: string): Subject {
  return { key: factKey(id), kind: 'fact', id, title: id };
}

/** One for each item of the logic's `evidence`. */
export function evidenceSubjects(kase: Case): Subject[] {
  const questions = kase.questions.map(({ ask }, index): Subject => {
    return {
      key: evidenceKey(kase, index),
      kind: 'question',
      title: plainText(ask),
      number: `Q${index + 1}`,
    };
  });
  return kase.solution.accusation ? [...questions, ACCUSATION] : questions;
}

/** In number order, with the persons of earlier cases. */
export function cardsInPlay(kase: Case): CardLogic[] {
  const { cards } = logicOf(kase);
  const earlier = kase.earlierPersons.length;
  return [...cards.slice(0, earlier), ...cards.slice(earlier).sort(byNumber)];
}

export function subjectsOf(kase: Case): Subject[] {
  const evidence = evidenceSubjects(kase);
  return [
    ...cardsInPlay(kase).map((card) => cardSubject(kase, card)),
    ...logicOf(kase).facts.map(factSubject),
    ...evidence,
    ...(evidence.length > 0 ? [SOLUTION] : []),
  ];
}

/** For keys that come from `subjectsOf` or `findSubject`. */
export function subjectAt(kase: Case, key: string): Subject {
  const subject = subjectsOf(kase).find((one) => one.key === key);
  if (!subject) throw new Error(`The case has no "${key}".`);
  return subject;
}

/** `Storm lantern (4.2)`, `porter-lied`, `Who pulled the brake? (Q1)`. */
export function labelOf({ title, number }: { title: string; number?: string }): string {
  return number ? `${title} (${number})` : title;
}

function evidenceIndex(kase: Case, subject: Subject): number {
  return evidenceSubjects(kase).findIndex(({ key }) => key === subject.key);
}

export function goalOf(kase: Case, subject: Subject): Goal {
  const { kind, id = '' } = subject;
  if (kind === 'card') return [keyOf.read(id)];
  if (kind === 'fact') return [keyOf.fact(id)];
  return kind === 'solution' ? solutionGoal(kase) : [keyOf.evidence(evidenceIndex(kase, subject))];
}

/** A card's lock, or the evidence of a question or the accusation. */
export function conditionOf(kase: Case, subject: Subject): Condition | undefined {
  if (subject.kind === 'card') return cardIn(logicOf(kase), subject.id ?? '').guard;
  return logicOf(kase).evidence[evidenceIndex(kase, subject)]?.condition;
}

export type Found = { subject: Subject } | { problem: string; hint: string };

/** By key, id, printed number, `Q2`, title, or a question's words, in that order. */
export function findSubject(kase: Case, typed: string): Found {
  const name = typed.trim();
  const folded = foldName(name);
  const subjects = subjectsOf(kase);
  const card = findCard(kase, name);
  const [, question] = /^q(?:uestion)?-?0*(\d+)$/.exec(folded) ?? [];
  const keys = [
    name,
    name.toLowerCase(),
    card && cardKey(card.id),
    factKey(folded),
    question && `question:${question}`,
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
  return whyNoSubject(kase, name, subjects);
}

const USAGE = 'Name a card by its id, title or number, a fact, a question as in "Q1", or "solution".';

function shortestName({ id, number, key }: Subject): string {
  return id ?? number ?? key;
}

function nameOneOf(subjects: Subject[]): string {
  const names = subjects.map((one) =>
    one.id && one.number ? `${one.id} (${one.number})` : shortestName(one),
  );
  return `Name one of them: ${listOf(names, 'or')}.`;
}

function whyNoSubject(kase: Case, name: string, subjects: Subject[]): Found {
  const folded = foldName(name);
  if (folded === 'solution') {
    return {
      problem: 'This case has no solution yet.',
      hint: 'Add "questions" or an "accusation" to case.yaml.',
    };
  }
  const deck = kase.decks.find(({ number, id }) => id === folded || String(number) === folded);
  const stack = deck ?? kase.locations.find(({ id }) => id === folded);
  const inStack = subjects.filter(({ id = '' }) => stack?.cards.includes(id));
  if (inStack.length > 0) {
    return {
      problem: `"${name}" is a ${deck ? 'deck' : 'location'}, which holds cards.`,
      hint: nameOneOf(inStack),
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
