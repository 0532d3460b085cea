// What brings a subject about, and what it brings about in turn, as its keys say.

import type { Case } from '../../model/bundle.js';
import { cardIn, logicOf } from '../../model/logic/index.js';
import { groupsOf, isChoice, linksOf, START, stacksOf } from '../links.js';
import type { LinkKind, MapLink, Relation, Subject } from '../results.js';
import { labelOf, subjectsOf } from '../subjects.js';

const BRINGS: ReadonlySet<LinkKind> = new Set(['opens', 'takes', 'offers', 'teaches', 'proves']);

export class Relations {
  private readonly links: MapLink[];
  private readonly names: Map<string, string>;

  constructor(private readonly kase: Case) {
    const all = linksOf(kase);
    const optionsOf = (link: MapLink) =>
      all.filter(({ from }) => from === link.to).map(({ to }) => ({ ...link, to }));
    this.links = all
      .filter(({ from }) => !isChoice(from))
      .flatMap((link) => (isChoice(link.to) ? optionsOf(link) : [link]));
    const named = [...subjectsOf(kase), ...groupsOf(kase), { key: START, title: 'the start' }];
    this.names = new Map(named.map((one) => [one.key, labelOf(one)]));
  }

  comesFrom({ key, kind, id = '' }: Subject): Relation[] {
    const keys = kind === 'card' ? [key, ...stacksOf(cardIn(logicOf(this.kase), id))] : [key];
    const links = this.links.filter((link) => keys.includes(link.to) && BRINGS.has(link.kind));
    return links.map((link) => this.relation(link, link.from));
  }

  leadsTo(key: string): Relation[] {
    return this.links
      .filter(({ from }) => from === key)
      .map((link) => ({
        ...this.relation(link, link.to),
        ...(link.kind === 'teaches' && { onward: this.leadsTo(link.to) }),
      }));
  }

  private relation({ kind, when }: MapLink, key: string): Relation {
    return { kind, key, name: this.names.get(key) ?? key, ...(when && { when }) };
  }
}
