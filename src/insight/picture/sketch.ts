// A map made ready for any picture. A fact is written on the cards that teach it, and its links
// start there, which halves the boxes and arrows that a reader has to follow.

import { forOneLine } from '../../diagnostics/render/escape.js';
import { describeCount } from '../links.js';
import type { CaseMap, LinkKind, MapLink, MapNode } from '../results.js';
import { cardKey, labelOf } from '../subjects.js';

/** With more than this, arrows to the questions would hide the rest, and tags such as `Q1` do alone. */
const MOST_EVIDENCE_ARROWS = 14;

export interface Arrow extends MapLink {
  kind: Exclude<LinkKind, 'teaches'>;
  /** The fact on the card at `from` that it starts at. */
  fact?: MapNode;
}

/** One line under a card's title. */
export interface Note {
  kind: 'lock' | 'evidence' | 'fact' | 'discs' | 'code' | 'danger' | 'warning';
  text: string;
  fact?: MapNode;
}

export class Sketch {
  /** Every node but the facts that some card teaches. */
  readonly boxes: MapNode[];
  readonly arrows: Arrow[];
  private readonly nodes: Map<string, MapNode>;
  private readonly outgoing = new Map<string, MapLink[]>();

  constructor(readonly map: CaseMap) {
    this.nodes = new Map(map.nodes.map((node) => [node.key, node]));
    for (const link of map.links) this.outgoing.set(link.from, [...this.linksFrom(link.from), link]);
    const taught = new Set(map.links.filter(({ kind }) => kind === 'teaches').map(({ to }) => to));
    this.boxes = map.nodes.filter(({ key }) => !taught.has(key));
    const all = merged(this.boxes.flatMap(({ key }) => this.arrowsFrom(key)));
    const others = all.filter(({ kind }) => kind !== 'proves');
    this.arrows = all.length - others.length > MOST_EVIDENCE_ARROWS ? others : all;
  }

  get heading(): string {
    const { title, goal, focused } = this.map;
    return printable(focused && goal ? `${title}: ${labelOf(goal)}` : title);
  }

  get verdict(): string {
    const { endsWhen } = this.map;
    return printable(this.par + (endsWhen ? `. Ends when ${this.numbered(endsWhen)}` : ''));
  }

  private get par(): string {
    const { goal, par, play, carried } = this.map;
    if (!goal) return 'No solution yet';
    if (par === null) return goal.kind === 'solution' ? 'Unsolvable' : 'Unreachable';
    if (par !== 'undecided') return `Par ${par}${carried ? `, with ${carried.join(', ')} carried` : ''}`;
    return play ? 'Par undecided: the route is the cheapest found' : 'Undecided';
  }

  isGoal({ key }: MapNode): boolean {
    return this.map.focused && key === this.map.goal?.key;
  }

  /** What it is evidence for: `Q1 Q3`. */
  tagsOf({ key }: MapNode): string {
    const proved = this.linksFrom(key).filter(({ kind }) => kind === 'proves');
    return proved.map(({ to }) => this.nodes.get(to)?.number ?? 'accusation').join(' ');
  }

  notesOf(node: MapNode): Note[] {
    const { kind, condition, counts = [], code, isCarried, reachable, shuts } = node;
    const goal = this.map.focused ? 'the goal' : 'the solution';
    const tags = this.tagsOf(node);
    const notes: (Note | false | undefined | '')[] = [
      condition && { kind: kind === 'card' ? 'lock' : 'evidence', text: `needs ${this.numbered(condition)}` },
      code && { kind: 'code', text: `code ${code.join(' or ')}` },
      ...this.factNotes(node),
      tags && { kind: 'evidence', text: `evidence for ${tags}` },
      isCarried && { kind: 'fact', text: 'carried from an earlier case' },
      ...counts.map(
        (count): Note => ({
          kind: 'discs',
          text: describeCount({ ...count, when: count.when && this.numbered(count.when) }),
        }),
      ),
      reachable === false && { kind: 'danger', text: 'unreachable' },
      reachable === 'undecided' && { kind: 'warning', text: 'undecided: may be unreachable' },
      shuts === 'goal' && { kind: 'warning', text: `can soft-lock ${goal}` },
      shuts === 'cards' && { kind: 'warning', text: 'can soft-lock other cards' },
      shuts === 'undecided' && { kind: 'warning', text: 'undecided: may soft-lock' },
    ];
    return notes.flatMap((note) => note || []);
  }

  private factNotes({ key }: MapNode): Note[] {
    const lessons = merged(this.linksFrom(key).filter(({ kind }) => kind === 'teaches'));
    return lessons.flatMap(({ to, when }): Note[] => {
      const fact = this.nodes.get(to);
      if (!fact) return [];
      const doubt = fact.reachable === 'undecided' ? ', undecided' : '';
      const source = fact.isCarried ? ', or carried' : '';
      const state = fact.reachable === false ? ', unreachable' : doubt;
      return [
        {
          kind: 'fact',
          text: `${fact.title}${when ? ` (${this.numbered(when)})` : ''}${source}${state}`,
          fact,
        },
      ];
    });
  }

  /** Cards show their numbers and not their ids, so a condition names them by number too. */
  private numbered(condition: string): string {
    return condition.replace(/[^\s(),]+/g, (name) => this.nodes.get(cardKey(name))?.number ?? name);
  }

  private linksFrom(key: string): MapLink[] {
    return this.outgoing.get(key) ?? [];
  }

  private arrowsFrom(key: string): Arrow[] {
    return this.linksFrom(key).flatMap((link): Arrow[] => {
      if (link.kind !== 'teaches') return [{ ...link, kind: link.kind }];
      const fact = this.nodes.get(link.to);
      return this.arrowsFrom(link.to)
        .filter(({ to }) => to !== key)
        .map((arrow) => ({ ...arrow, from: key, fact, onRoute: arrow.onRoute && link.onRoute }));
    });
  }
}

/** One link for all those that differ only in their branch. */
function merged<L extends MapLink & { fact?: MapNode }>(links: L[]): L[] {
  const byEnds = new Map<string, L>();
  for (const link of links) {
    const ends = [link.from, link.fact?.key, link.to, link.kind].join(' ');
    const other = byEnds.get(ends);
    const when = other?.when && link.when && `${other.when}, or ${link.when}`;
    byEnds.set(ends, other ? { ...link, when, onRoute: link.onRoute || other.onRoute } : link);
  }
  return [...byEnds.values()];
}

/** `cost 2, at 9`, or `9 to 11`. */
export function termsOf({ cost, time }: MapNode): string {
  const when = time && (time.includes(' ') ? time : `at ${time}`);
  return [cost && `cost ${cost}`, when].filter(Boolean).join(', ');
}

/** Without line breaks, control characters, and the code points that XML forbids. */
export function printable(text: string): string {
  return forOneLine(text).replace(/[\ufffe\uffff\p{Cs}]/gu, '\ufffd');
}
