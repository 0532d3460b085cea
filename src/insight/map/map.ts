// The reachability graph with the prover's verdicts on it, ready to be drawn.

import type { Study } from '../../check/study.js';
import { sortCards } from '../../check/verdicts/reachability.js';
import { findDoors } from '../../check/verdicts/soft-locks.js';
import type { Case } from '../../model/bundle.js';
import { writeCondition } from '../../model/conditions.js';
import { type BranchSide, type CardLogic, logicOf, operationsOn } from '../../model/logic/index.js';
import { inPhase } from '../../prove/analysis.js';
import { Prover } from '../../prove/prover.js';
import { groupOf, groupsOf, isChoice, linksOf, START } from '../links.js';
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
} from '../subjects.js';
import { partOf } from './focus.js';
import { markRoute } from './par-route.js';

/** With `focus`, the key of a subject, only the part of the case that bears on it. */
export function mapCase({ kase, limit }: Study, focus?: string): CaseMap {
  const prover = new Prover(kase, limit);
  const solution = evidenceSubjects(kase).length > 0 ? SOLUTION : null;
  const goal = focus === undefined ? solution : subjectAt(kase, focus);
  const { reachable } = inPhase(prover, () => sortCards(prover, () => {}));
  const { par = null, play = null } = goal ? prover.cheapest(goalOf(kase, goal)) : {};
  const shutters = new Map([
    ...(focus === undefined ? shuttersOfCards(prover, reachable) : []),
    ...(goal ? inPhase(prover, () => shuttersOfGoal(prover, goal)) : []),
  ]);
  const everyLink = linksOf(kase);
  const nodes = inPhase(prover, () => nodesOf(prover, everyLink, focus));
  const shown = new Set(nodes.map(({ key }) => key));
  const links = everyLink.filter(({ kind, to }) => kind !== 'teaches' || shown.has(to));
  for (const node of nodes) {
    const shuts = node.kind === 'card' && shutters.get(node.id ?? '');
    if (shuts) node.shuts = shuts;
  }
  const focused = focus !== undefined;
  const map = { case: kase.id, title: kase.title, goal, focused, par, play, groups: [], nodes, links };
  markRoute(kase, map);
  const part = focused && goal ? partOf(kase, map, cardsNeeded(prover, goal, play)) : map;
  const used = new Set(part.nodes.map(({ group }) => group));
  const linked = new Set(part.links.map(({ to }) => to));
  return { ...part, groups: groupsOf(kase).filter(({ key }) => used.has(key) || linked.has(key)) };
}

function cardsNeeded(prover: Prover, goal: Subject, play: string[] | null): string[] {
  const route = play ? routeOf(prover.kase, play) : [];
  const { needs, needsUndecided } = inPhase(prover, () => needsOf(prover, goal, route));
  return [...needs, ...needsUndecided];
}

type Shutter = [id: string, shuts: MapNode['shuts']];

const mayShut = (move: string): Shutter => [move.split(' ')[1] ?? '', 'undecided'];

/** The cards that `check` reports. */
function shuttersOfCards(prover: Prover, reachable: CardLogic[]): Shutter[] {
  const { findings, undecided } = findDoors(prover, reachable, () => {});
  const found = findings.map(({ subject = '' }): Shutter => [subject, 'cards']);
  return [...[...undecided.essential, ...undecided.others].map(mayShut), ...found];
}

function shuttersOfGoal(prover: Prover, goal: Subject): Shutter[] {
  const { found, undecided } = prover.softLocks(goalOf(prover.kase, goal));
  return [...undecided.map(mayShut), ...found.map(({ by }): Shutter => [by, 'goal'])];
}

/** Facts that nothing tests, and persons that nothing names, are left out unless they are the focus. */
function nodesOf(prover: Prover, links: MapLink[], focus?: string): MapNode[] {
  const { kase } = prover;
  const tested = new Set([focus, ...links.map(({ from }) => from)]);
  const named = new Set([...tested, ...links.map(({ to }) => to)]);
  const withVerdict = (subject: Subject): MapNode => {
    const condition = conditionOf(kase, subject);
    const reachable = prover.isReachable(goalOf(kase, subject));
    return { ...subject, ...(condition && { condition: writeCondition(condition) }), reachable };
  };
  const cards = cardsInPlay(kase).filter(
    (card) => card.kind !== 'person' || named.has(cardSubject(kase, card).key),
  );
  const facts = logicOf(kase)
    .facts.map(factSubject)
    .filter(({ key }) => tested.has(key));
  const choices = new Set(links.map(({ from }) => from).filter(isChoice));
  return [
    { key: START, kind: 'start', title: 'Start' },
    ...cards.map((card) => ({ ...withVerdict(cardSubject(kase, card)), ...cardDetails(kase, card) })),
    ...facts.map(withVerdict),
    ...[...choices].map((key): MapNode => ({ key, kind: 'choice', title: 'Choose one' })),
    ...evidenceSubjects(kase).map(withVerdict),
  ];
}

function cardDetails(kase: Case, card: CardLogic): Partial<MapNode> {
  const group = groupOf(card);
  const time = card.time && [...new Set([kase.hours[card.time.from], kase.hours[card.time.to]])].join(' to ');
  const gainOn = (side?: BranchSide) =>
    operationsOn(card, side).reduce((sum, one) => sum + (one.op === 'gain' ? one.amount : 0), 0);
  const gains = card.branches.map((_, index) =>
    Math.max(gainOn({ index, isElse: false }), gainOn({ index, isElse: true })),
  );
  const discs = gains.reduce((sum, gain) => sum + gain, gainOn());
  return {
    cost: card.price.actions,
    ...(group && { group }),
    ...(time && { time }),
    ...(discs > 0 && { discs }),
  };
}
