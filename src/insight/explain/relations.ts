// What brings a subject about, and what it brings about in turn, as its keys say.

import { findDeadTakes } from '../../check/lints/idle-effects.js';
import type { Provers } from '../../check/provers.js';
import { cardIn } from '../../model/logic/index.js';
import { groupsOf, isChoice, linksOf, ownerKey, START, stacksOf, whenOf } from '../links.js';
import type { LinkKind, MapLink, Relation, Subject } from '../results.js';
import { cardKey, labelOf, subjectsOf } from '../subjects.js';
import { cardsOfStack } from './particulars.js';

const BRINGS: ReadonlySet<LinkKind> = new Set([
  'opens',
  'takes',
  'offers',
  'teaches',
  'proves',
  'pairs',
  'hints',
]);

export class Relations {
  private readonly links: MapLink[];
  private readonly names: Map<string, string>;
  private readonly deadTakes: Set<string>;

  constructor(private readonly provers: Provers) {
    const { kase } = provers;
    const all = linksOf(kase);
    const optionsOf = (link: MapLink) =>
      all.filter(({ from }) => from === link.to).map(({ to }) => ({ ...link, to }));
    this.links = all
      .filter(({ from }) => !isChoice(from))
      .flatMap((link) => (isChoice(link.to) ? optionsOf(link) : [link]));
    const named = [...subjectsOf(kase), ...groupsOf(kase), { key: START, title: 'the start' }];
    this.names = new Map(named.map((one) => [one.key, labelOf(one)]));
    const dead = provers.inPhase(() => findDeadTakes(provers));
    this.deadTakes = new Set(
      dead.map(
        ({ source, id }) =>
          `${ownerKey(source.owner)} ${cardKey(id)} ${whenOf(kase, source.owner, source)?.when}`,
      ),
    );
  }

  comesFrom(subject: Subject): Relation[] {
    const { key, kind, id = '' } = subject;
    const { kase, logic } = this.provers;
    const others =
      kind === 'card'
        ? stacksOf(cardIn(logic, id))
        : cardsOfStack(kase, subject).map((card) => cardKey(card.id));
    const links = this.links.filter((link) => BRINGS.has(link.kind) && [key, ...others].includes(link.to));
    const relations = links.map((link) => this.relation(link, link.from));
    return [...new Map(relations.map((one) => [JSON.stringify(one), one])).values()];
  }

  leadsTo(key: string): Relation[] {
    return this.links
      .filter(({ from }) => from === key)
      .map((link) => ({
        ...this.relation(link, link.to),
        ...(link.kind === 'teaches' && { onward: this.leadsTo(link.to) }),
      }));
  }

  private relation({ from, to, kind, when }: MapLink, key: string): Relation {
    const isDead = kind === 'takes' && this.deadTakes.has(`${from} ${to} ${when}`);
    return { kind, key, name: this.names.get(key) ?? key, ...(when && { when }), ...(isDead && { isDead }) };
  }
}
