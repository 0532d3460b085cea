// What a designer can ask about.

import type { Case, Condition, Target } from '../model/bundle.js';
import { byNumber, indexOf } from '../model/cards.js';
import { type CardLogic, cardIn, logicOf } from '../model/logic/index.js';
import { plainText } from '../model/text.js';
import { keyOf } from '../prove/graph/keys.js';
import { type Goal, solutionGoal } from '../prove/prover.js';
import type { Subject } from './results.js';

export const cardKey = (id: string) => `card:${id}`;
export const factKey = (id: string) => `fact:${id}`;
export const tokenKey = (id: string) => `token:${id}`;

export function targetKey(target: Target): string {
  if ('card' in target) return cardKey(target.card);
  return 'deck' in target ? `deck:${target.deck}` : `location:${target.location}`;
}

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

/** What `explain` takes besides: they are no goals of their own, and no nodes of a map. */
export function otherSubjectsOf({ decks, locations, tokens = [] }: Case): Subject[] {
  return [
    ...decks.map(({ number, id, title }): Subject => {
      const name = title ? `Deck ${number}: ${title}` : `Deck ${number}`;
      return { key: targetKey({ deck: number }), kind: 'deck', ...(id && { id }), title: name };
    }),
    ...locations.map(
      ({ id, title }): Subject => ({ key: targetKey({ location: id }), kind: 'location', id, title }),
    ),
    ...tokens.map(({ id, title }): Subject => ({ key: tokenKey(id), kind: 'token', id, title })),
  ];
}

export function deductionSubjects(deductions: Record<string, Condition> = {}): Subject[] {
  return Object.keys(deductions).map((id) => ({ key: `deduction:${id}`, kind: 'deduction', id, title: id }));
}

/** `9`, or `9 to 11`. */
export function timeOf(kase: Case, { time }: CardLogic): string | undefined {
  return time && [...new Set([kase.hours[time.from], kase.hours[time.to]])].join(' to ');
}

/** For keys that come from `subjectsOf`, `otherSubjectsOf` or `findSubject`. */
export function subjectAt(kase: Case, key: string): Subject {
  const subject = [...subjectsOf(kase), ...otherSubjectsOf(kase)].find((one) => one.key === key);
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
