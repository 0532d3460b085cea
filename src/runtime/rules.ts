// The set-up and the standing rules of one case, in the players' words. With the instructions on
// its cards, they are all that a table without a computer needs.
import type { Card, Case, Inline, Kind } from '../model/bundle.js';
import { personsOf, shownHours } from '../model/cards.js';
import { logicOf, type Operation, sourcesOf } from '../model/logic/index.js';
import { sayTokens } from '../model/tokens.js';
import { say, sayInline, sayList, type WordKey } from '../model/words.js';
import { closingCards } from './accusation.js';
import { puzzlesOf, takesCodes, takesPairs } from './look-ups.js';

export interface RuleSection {
  heading: string;
  rules: Inline[][];
}

/** Set-up, investigation and finale. A rule that the case has no use for is left out. */
export function tableRules(kase: Case): RuleSection[] {
  const sections = [
    { heading: say(kase, 'setUpHeading'), rules: setUpRules(kase) },
    {
      heading: say(kase, 'playHeading'),
      rules: [
        ...cardRules(kase),
        ...tokenRules(kase),
        ...lookUpRules(kase),
        ...timeRules(kase),
        ...(kase.ending ? [kase.ending] : []),
      ],
    },
    { heading: say(kase, 'finaleHeading'), rules: finaleRules(kase) },
  ];
  return sections.filter(({ rules }) => rules.length > 0);
}

type Slots = Parameters<typeof sayInline>[2];

function those(kase: Case, rules: [applies: boolean, key: WordKey, slots?: Slots][]): Inline[][] {
  return rules.filter(([applies]) => applies).map(([, key, slots]) => sayInline(kase, key, slots));
}

function has(kase: Case, kind: Kind): boolean {
  return kase.cards.some((card) => card.kind === kind);
}

function uses(kase: Case, op: Operation['op']): boolean {
  return sourcesOf(logicOf(kase), op).length > 0;
}

function usesDiscs(kase: Case): boolean {
  return kase.discs.start > 0 || sourcesOf(logicOf(kase), 'gain').some(({ counter }) => counter === 'discs');
}

function usesMarks(kase: Case): boolean {
  return kase.facts.some((fact) => fact.mark !== undefined);
}

function carries(kase: Case): boolean {
  return logicOf(kase).carry.length > 0;
}

function setUpRules(kase: Case): Inline[][] {
  const { supply, start } = kase.discs;
  const before = those(kase, [
    [true, 'setUpSort'],
    [kase.side !== undefined, 'setUpBoard', { side: kase.side ?? '' }],
    [personsOf(kase).length > 0, kase.earlierPersons.length > 0 ? 'setUpEarlierPersons' : 'setUpPersons'],
    [usesDiscs(kase), start > 0 ? 'setUpDiscs' : 'setUpSupply', { supply, count: Math.min(start, supply) }],
    [usesMarks(kase), 'setUpMarks'],
    [carries(kase), kase.place > 1 ? 'setUpKeptPackMarks' : 'setUpPackMarks'],
    [takesCodes(kase) || takesPairs(kase), 'setUpIndex'],
  ]);
  const tokens = (kase.tokens ?? []).map(({ title, start, supply }) =>
    sayInline(kase, start > 0 ? 'setUpTokens' : 'setUpTokenSupply', {
      tokens: sayTokens(kase, title, supply),
      count: start,
    }),
  );
  const after = those(kase, [[kase.hours.length > 0, 'setUpClock', { hour: shownHours(kase)[0] ?? '' }]]);
  return [...before, ...tokens, ...kase.start.instructions, ...after];
}

function cardRules(kase: Case): Inline[][] {
  return those(kase, [
    [true, 'ruleTurns'],
    [true, 'ruleReading'],
    [kase.decks.length > 0, 'ruleDeck'],
    [has(kase, 'location'), 'ruleStack'],
    [true, 'ruleFaceUp'],
    [true, 'ruleOnce'],
    [kase.cards.some((card) => card.requires), 'ruleLocks'],
    [usesMarks(kase), 'ruleMarks'],
    [carries(kase), 'rulePackMarks'],
    [uses(kase, 'take'), 'ruleTake'],
    [uses(kase, 'discard'), 'ruleDiscard'],
    [uses(kase, 'choose'), 'ruleChoices'],
    [uses(kase, 'choose'), 'ruleChosen'],
  ]);
}

function tokenRules(kase: Case): Inline[][] {
  return those(kase, [
    [kase.tokens !== undefined, 'ruleTokens'],
    [kase.cards.some((card) => card.pay), 'rulePrices'],
  ]);
}

function lookUpRules(kase: Case): Inline[][] {
  const [codes, pairs, count] = [takesCodes(kase), takesPairs(kase), kase.misses?.cost ?? 0];
  return those(kase, [
    [codes, 'ruleCodes'],
    [pairs, 'rulePairs'],
    [codes || pairs, 'ruleFound'],
    [codes || pairs, count > 0 ? 'ruleMiss' : 'ruleFreeMiss', { count }],
    [puzzlesOf(kase).length > 0, 'ruleHints'],
  ]);
}

function timeRules(kase: Case): Inline[][] {
  const hasClock = kase.hours.length > 0;
  return those(kase, [
    [
      kase.actions !== null,
      kase.misses?.cost ? 'ruleActionsWithMisses' : 'ruleActions',
      { actions: kase.actions ?? 0 },
    ],
    [kase.actions !== null, 'ruleLastAction'],
    [hasClock, 'ruleClock', { from: shownHours(kase)[0] ?? '', to: shownHours(kase).at(-1) ?? '' }],
    [has(kase, 'news'), 'ruleNews'],
    [kase.cards.some((card) => card.kind === 'news' && card.requires), 'ruleLockedNews'],
    [hasClock && has(kase, 'location'), 'ruleVisit'],
    [hasClock && usesDiscs(kase), 'ruleDiscs'],
    [hasClock, 'ruleLastHour'],
    [true, 'ruleFinish'],
  ]);
}

function finaleRules(kase: Case): Inline[][] {
  const accuses = kase.accusation !== undefined;
  const helps = kase.cards.filter((card) => card.kind === 'help');
  const named = (cards: Card[]) =>
    sayList(
      kase,
      cards.map(({ number }) => sayInline(kase, 'card', { number })),
    );
  const closing = closingCards(kase);
  // Those in a deck are found by their backs, but these lie under a stop card.
  const inStack = kase.cards.filter(
    ({ kind, deck }) => deck === undefined && (kind === 'questions' || kind === 'answers'),
  );
  const { after = 0, points = 0 } = kase.penalty ?? {};
  return those(kase, [
    [accuses, 'ruleStars', { count: helps.length }],
    [accuses && helps.length > 0, 'ruleHelp'],
    [accuses, 'ruleAccuse'],
    [accuses, 'ruleAccuseAgain'],
    // The questions can give the culprit away, so they come after the accusation.
    [kase.questions.length > 0, 'ruleQuestions'],
    [inStack.length > 0, 'ruleQuestionCards', { cards: named(inStack) }],
    [kase.penalty !== undefined, 'rulePenalty', { after, count: points }],
    [(accuses || kase.questions.length > 0) && closing.length > 0, 'ruleReport', { cards: named(closing) }],
  ]);
}
