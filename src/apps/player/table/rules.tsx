// The rules for a screen, where the page lays out the cards and keeps count.
import type { Case, Inline } from '../../../model/bundle.js';
import { shownHours } from '../../../model/cards.js';
import { logicOf, sourcesOf } from '../../../model/logic/index.js';
import { say, sayInline, type WordKey } from '../../../model/words.js';
import type { PlayerView } from '../../../runtime/view.js';
import { Prose } from '../parts/text.js';

type Rule = [applies: unknown, key: WordKey, slots?: Record<string, string | number>];

function those(kase: Case, rules: Rule[]): Inline[][] {
  return rules.filter(([applies]) => applies).map(([, key, slots]) => sayInline(kase, key, slots));
}

function playRules(kase: Case, { tokens, lookUps, players }: PlayerView): Inline[][] {
  const logic = logicOf(kase);
  const hours = shownHours(kase);
  const hasDiscs =
    kase.discs.start > 0 || sourcesOf(logic, 'gain').some(({ counter }) => counter === 'discs');
  const rules = those(kase, [
    [true, 'screenRuleTap'],
    [true, 'screenRulePale'],
    [players > 1, 'screenRuleTurns'],
    [kase.actions !== null, 'screenRuleActions', { actions: kase.actions ?? 0 }],
    [hours.length > 0, 'screenRuleClock', { from: hours[0] ?? '', to: hours.at(-1) ?? '' }],
    [hours.length > 0 && hasDiscs, 'screenRuleDiscs'],
    [logic.cards.some((card) => card.guard), 'screenRuleLocks'],
    [kase.facts.some(({ mark, packMark }) => mark ?? packMark), 'screenRuleMarks'],
    [sourcesOf(logic, 'choose').length > 0, 'screenRuleChoices'],
    [tokens, 'screenRuleTokens'],
    [lookUps?.codes, 'screenRuleCodes'],
    [lookUps?.pairs, 'screenRulePairs'],
    [lookUps?.missCost, 'screenMissCosts', { count: lookUps?.missCost ?? 0 }],
    [kase.cards.some((card) => card.hints), 'screenRuleHints'],
    [hours.length > 0, 'ruleLastHour'],
    [true, 'ruleFinish'],
  ]);
  return kase.ending ? [...rules, kase.ending] : rules;
}

function finaleRules(kase: Case): Inline[][] {
  const helps = kase.cards.filter((card) => card.kind === 'help').length;
  return those(kase, [
    [kase.accusation, 'screenRuleAccuse'],
    [kase.accusation, 'ruleStars', { count: helps }],
    [kase.accusation && helps > 0, 'ruleHelp'],
    [kase.questions.length > 0, 'ruleQuestions'],
    [kase.penalty, 'screenRulePenalty', kase.penalty],
  ]);
}

export function Rules({ kase, view }: { kase: Case; view: PlayerView }) {
  const sections = [
    { heading: say(kase, 'playHeading'), rules: playRules(kase, view) },
    { heading: say(kase, 'finaleHeading'), rules: finaleRules(kase) },
  ].filter(({ rules }) => rules.length > 0);
  return (
    <>
      {sections.map(({ heading, rules }) => (
        <section class="panel">
          <h3>{heading}</h3>
          <Prose text={rules.map((children) => ({ type: 'paragraph', children }))} />
        </section>
      ))}
    </>
  );
}
