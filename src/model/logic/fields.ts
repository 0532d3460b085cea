// Every field of a case and of a card is either logic, which `logicOf` must carry over, or prose,
// which changes no verdict. A new field does not compile until it is named here.
import type { Card, Case } from '../bundle.js';
import { indexOf } from '../cards.js';

type Classed<T, Fields extends Record<keyof T, 'logic' | 'prose'>, Class> = {
  [Key in keyof T]-?: Fields[Key] extends Class ? Key : never;
}[keyof T];

interface CardFields {
  id: 'logic';
  number: 'logic';
  kind: 'logic';
  deck: 'logic';
  location: 'logic';
  time: 'logic';
  cost: 'logic';
  requires: 'logic';
  essential: 'logic';
  pay: 'logic';
  code: 'logic';
  combine: 'logic';
  evidence: 'logic';
  effects: 'logic';
  branches: 'logic';
  letters: 'logic';
  exit: 'logic';
  stars: 'logic';
  label: 'prose';
  title: 'prose';
  text: 'prose';
  front: 'prose';
  frontImage: 'prose';
  image: 'prose';
  emotion: 'prose';
  lock: 'prose';
  instructions: 'prose';
  price: 'prose';
  hints: 'prose';
  otherwise: 'prose';
  was: 'prose';
  frontImageAlt: 'prose';
  imageAlt: 'prose';
  look: 'prose';
  data: 'prose';
}

/** The finale is played from the case itself, so what only it reads counts as prose. */
interface CaseFields {
  actions: 'logic';
  hours: 'logic';
  discs: 'logic';
  start: 'logic';
  cards: 'logic';
  earlierPersons: 'logic';
  decks: 'logic';
  locations: 'logic';
  facts: 'logic';
  questions: 'logic';
  solution: 'logic';
  tokens: 'logic';
  endsWhen: 'logic';
  misses: 'logic';
  id: 'prose';
  place: 'prose';
  title: 'prose';
  players: 'prose';
  age: 'prose';
  minutes: 'prose';
  language: 'prose';
  data: 'prose';
  colour: 'prose';
  intro: 'prose';
  board: 'prose';
  side: 'prose';
  ratings: 'prose';
  url: 'prose';
  accusation: 'prose';
  words: 'prose';
  hourLabels: 'prose';
  ending: 'prose';
  penalty: 'prose';
  look: 'prose';
  saveKeys: 'prose';
}

export type CardRules = Pick<Card, Classed<Card, CardFields, 'logic'>>;
export type CardProse = Pick<Card, Classed<Card, CardFields, 'prose'>>;
export type CaseRules = Pick<Case, Classed<Case, CaseFields, 'logic'>>;

/** The table beside the logic: what the card with this id says. */
export function proseOf(kase: Case, id: string): CardProse {
  return indexOf(kase).card(id);
}
