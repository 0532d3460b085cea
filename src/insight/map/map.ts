// The reachability graph with the prover's verdicts on it, ready to be drawn.

import { quote } from '../../check/phrases.js';
import { Provers } from '../../check/provers.js';
import type { Study } from '../../check/study.js';
import { type Reachability, sortCards } from '../../check/verdicts/reachability.js';
import { findDoors } from '../../check/verdicts/soft-locks.js';
import type { Case } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { type BranchSide, type CardLogic, logicOf, operationsOn } from '../../model/logic/index.js';
import { countsOf, groupOf, groupsOf, isChoice, linksOf, START } from '../links.js';
import { needsOf } from '../needs.js';
import type { CaseMap, MapLink, MapNode, Subject } from '../results.js';
import { routeOf } from '../route.js';
import {
  cardSubject,
  cardsInPlay,
  conditionOf,
  evidenceSubjects,
  factSubject,
  goalOf,
  SOLUTION,
  subjectAt,
  timeOf,
} from '../subjects.js';
import { partOf } from './focus.js';
import { markRoute } from './par-route.js';

/** With `focus`, the key of a subject, only the part of the case that bears on it. */
export function mapCase(study: Study, focus?: string): CaseMap {
  const { kase } = study;
  const solution = evidenceSubjects(kase).length > 0 ? SOLUTION : null;
  const goal = focus === undefined ? solution : subjectAt(kase, focus);
  const provers = Provers.of(study, goal?.id ? [goal.id] : []);
  const cards = provers.inPhase(() => sortCards(provers));
  const { par = null, play = null, carried } = goal ? provers.cheapest(goalOf(kase, goal)) : {};
  const shutters = new Map([
    ...(focus === undefined ? shuttersOfCards(provers, cards) : []),
    ...(goal ? provers.inPhase(() => shuttersOfGoal(provers, goal)) : []),
  ]);
  // Tokens are written on the cards that pay, change or test them, as arrows would hide the rest.
  const everyLink = linksOf(kase).filter(({ from }) => !from.startsWith('token:'));
  const nodes = provers.inPhase(() => nodesOf(provers, everyLink, focus));
  const shown = new Set(nodes.map(({ key }) => key));
  const links = everyLink.filter(({ kind, to }) => kind !== 'teaches' || shown.has(to));
  for (const node of nodes) {
    const shuts = node.kind === 'card' && shutters.get(node.id ?? '');
    if (shuts) node.shuts = shuts;
  }
  const focused = focus !== undefined;
  const { endsWhen } = provers.logic;
  const rules = { ...(carried && { carried }), ...(endsWhen && { endsWhen: quote(kase, endsWhen) }) };
  const map = {
    case: kase.id,
    title: kase.title,
    goal,
    focused,
    par,
    play,
    ...rules,
    groups: [],
    nodes,
    links,
  };
  markRoute(kase, map);
  const part = focused && goal ? partOf(kase, map, cardsNeeded(provers, goal, map)) : map;
  const used = new Set(part.nodes.map(({ group }) => group));
  const linked = new Set(part.links.map(({ to }) => to));
  return { ...part, groups: groupsOf(kase).filter(({ key }) => used.has(key) || linked.has(key)) };
}

function cardsNeeded(provers: Provers, goal: Subject, { play, carried }: CaseMap): string[] {
  const route = play ? routeOf(provers.kase, play, carried) : [];
  const { needs, needsUndecided } = provers.inPhase(() =>
    needsOf(provers, goalOf(provers.kase, goal), goal, route),
  );
  return [...needs, ...needsUndecided];
}

type Shutter = [id: string, shuts: MapNode['shuts']];

const mayShut = (move: string): Shutter => [move.split(' ')[1] ?? '', 'undecided'];

/** The cards that `check` reports. */
function shuttersOfCards(provers: Provers, cards: Reachability): Shutter[] {
  const { findings, undecided } = findDoors(provers, cards);
  const found = findings.map(({ subject = '' }): Shutter => [subject, 'cards']);
  return [...[...undecided.essential, ...undecided.others].map(mayShut), ...found];
}

function shuttersOfGoal(provers: Provers, goal: Subject): Shutter[] {
  const each = provers.all.map((one) => one.softLocks(goalOf(provers.kase, goal)));
  const [found, undecided] = [each.flatMap((one) => one.found), each.flatMap((one) => one.undecided)];
  return [...undecided.map(mayShut), ...found.map(({ by }): Shutter => [by, 'goal'])];
}

/** Facts that nothing tests, and persons that nothing names, are left out unless they are the focus. */
function nodesOf(provers: Provers, links: MapLink[], focus?: string): MapNode[] {
  const { kase } = provers;
  const tested = new Set([focus, ...links.map(({ from }) => from)]);
  const named = new Set([...tested, ...links.map(({ to }) => to)]);
  const withVerdict = (subject: Subject): MapNode => {
    const condition = conditionOf(kase, subject);
    const reachable = provers.isReachable(goalOf(kase, subject));
    return { ...subject, ...(condition && { condition: quote(kase, condition) }), reachable };
  };
  const cards = cardsInPlay(kase).filter(
    (card) => card.kind !== 'person' || named.has(cardSubject(kase, card).key),
  );
  const facts = logicOf(kase)
    .facts.map(factSubject)
    .filter(({ key }) => tested.has(key));
  const inherited = new Set(provers.inheritances.sets.flat());
  const choices = new Set(links.map(({ from }) => from).filter(isChoice));
  return [
    { key: START, kind: 'start', title: 'Start', ...countsOn(kase, undefined) },
    ...cards.map((card) => ({ ...withVerdict(cardSubject(kase, card)), ...cardDetails(kase, card) })),
    ...facts.map((fact) => ({
      ...withVerdict(fact),
      ...(inherited.has(fact.id ?? '') && { isCarried: true }),
    })),
    ...[...choices].map((key): MapNode => ({ key, kind: 'choice', title: 'Choose one' })),
    ...evidenceSubjects(kase).map(withVerdict),
  ];
}

function countsOn(kase: Case, card: CardLogic | undefined): Partial<MapNode> {
  const counts = countsOf(kase, card);
  return counts.length > 0 ? { counts } : {};
}

function cardDetails(kase: Case, card: CardLogic): Partial<MapNode> {
  const group = groupOf(card);
  const time = timeOf(kase, card);
  const { code } = indexOf(kase).card(card.id);
  const gainOn = (side?: BranchSide) =>
    operationsOn(card, side).reduce(
      (sum, one) => sum + (one.op === 'gain' && one.counter === 'discs' ? one.amount : 0),
      0,
    );
  const gains = card.branches.map((_, index) =>
    Math.max(gainOn({ index, isElse: false }), gainOn({ index, isElse: true })),
  );
  const discs = gains.reduce((sum, gain) => sum + gain, gainOn());
  return {
    cost: card.price.actions,
    ...(group && { group }),
    ...(time && { time }),
    ...(discs > 0 && { discs }),
    ...countsOn(kase, card),
    ...(code && { code }),
  };
}
