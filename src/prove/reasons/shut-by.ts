// What the last move of a play shuts, of all that a goal could use.
import type { CardLogic, TokenCounter } from '../../model/logic/index.js';
import { keyOf } from '../graph/keys.js';
import { choiceOf, type Node } from '../graph/node.js';
import { goAfter } from '../plays.js';
import type { SearchSpace } from '../search/space.js';
import {
  cardsOf,
  cutSlice,
  guardedBy,
  nameOfAtom,
  type Obstacle,
  type Owner,
  obstacleAt,
} from './standing.js';

export interface TokenHarm {
  kind: 'token';
  counter: TokenCounter;
  deed: 'pay' | 'lose' | 'gain';
  /** The cards that the goal could use, and that need enough of it, or little enough. */
  needEnough: CardLogic[];
  needLittle: CardLogic[];
}

export type Harm =
  | Obstacle
  | TokenHarm
  /** A choice that comes while these options are locked, or while every open one does harm. */
  | { kind: 'early-choice'; owner: Owner; locked: CardLogic[] }
  /** `name` is a fact or a card whose coming lets harmful news, a branch or an option of `card` through. */
  | { kind: 'threat'; name: string; through: 'news' | 'side' | 'choosing'; card: Owner }
  /** `name` is a fact or a card that `endsWhen` tests. */
  | { kind: 'ends'; name: string }
  | { kind: 'used-up'; card: CardLogic };

export function harmsOf(space: SearchSpace, goal: readonly Node[], play: readonly string[]): Harm[] {
  const { position } = space;
  goAfter(position, play);
  const trap = position.moves.at(-1)!;
  const fired = new Set(position.trail.slice(position.trailBefore(play.length - 1)));
  position.undoTo(play.length - 1);
  cutSlice(space, goal);
  const harms = new Inquest(space, trap, fired).harms();
  position.undoTo(0);
  return harms;
}

/** Works in the position before the move. `fired` is what the move makes true. */
class Inquest {
  private readonly feared: Node[];

  constructor(
    private readonly space: SearchSpace,
    private readonly trap: Node,
    private readonly fired: Set<Node>,
  ) {
    this.feared = [...fired].filter((node) => space.slice.isFeared(node));
  }

  /** Those of the first kind of which there are any, from the plainest to the most remote. */
  harms(): Harm[] {
    const kinds = [
      () => [...this.optionsGivenUp(), ...this.doorsShut(), ...this.tokensMoved()],
      () => this.feared.flatMap((atom) => this.threatsFrom(atom, atom)),
      () => this.earlyChoices(),
    ];
    for (const find of kinds) {
      const harms = find();
      if (harms.length > 0) return harms;
    }
    const isOption = ({ causes }: Node) =>
      causes.some((way) => way.kind === 'choosing' && this.isWanted(way));
    return [{ kind: 'used-up', card: (this.feared.findLast(isOption) ?? this.trap).about.card! }];
  }

  private isWanted(node: Node): boolean {
    return this.space.slice.isWanted(node);
  }

  private optionsGivenUp(): Harm[] {
    const { trap } = this;
    if (trap.kind !== 'choosing') return [];
    const rivals = choiceOf(trap).uses.filter((one) => one !== trap && this.isWanted(one));
    return rivals.length > 0
      ? [{ kind: 'choice', owner: choiceOf(trap).about.card, options: cardsOf(rivals) }]
      : [];
  }

  private doorsShut(): Harm[] {
    const { space, fired, feared } = this;
    const discards = feared.filter((node) => node.kind === 'discarded');
    const missed = feared.flatMap((node) => node.sides).filter((side) => !fired.has(side));
    const failing = space.slice.nodes.filter((node) => node.kind === 'not' && fired.has(node.causes[0]!));
    const doors = [...discards, ...missed, ...failing].flatMap((node) => obstacleAt(space, node));
    return doors.filter((door) => door.kind !== 'test' || door.guarded !== this.trap.about.card);
  }

  private tokensMoved(): Harm[] {
    const { space, trap } = this;
    const changes = new Set([trap, ...this.fired].flatMap((node) => node.uses.filter(isTokenChange)));
    return [...changes]
      .filter((change) => space.slice.isFeared(change))
      .map((change): TokenHarm => {
        const counter = change.about.counter as TokenCounter;
        const testedBy = (key: string) => {
          const tests = space.net.node(key).uses.filter((test) => this.isWanted(test));
          const cards = new Set(tests.flatMap((test) => guardedBy(space, test)));
          return [...cards].filter(({ id }) => !this.fired.has(space.net.node(keyOf.read(id))));
        };
        const deed = change.kind === 'more' ? 'gain' : trap.uses.includes(change) ? 'pay' : 'lose';
        const [needEnough, needLittle] = [testedBy(keyOf.more(counter)), testedBy(keyOf.less(counter))];
        return { kind: 'token', counter, deed, needEnough, needLittle };
      });
  }

  /** The harm still to come whose test this atom helps to pass, by way of `part`. */
  private threatsFrom(atom: Node, part: Node): Harm[] {
    const name = atom.kind === 'discarded' ? undefined : nameOfAtom(atom);
    if (name === undefined) return [];
    return part.uses.flatMap((use): Harm[] => {
      if (!this.space.slice.isFeared(use)) return [];
      if (use.key === keyOf.ends) return [{ kind: 'ends', name }];
      if (use.kind === 'gate') return this.threatsFrom(atom, use);
      if (use.kind !== 'news' && use.kind !== 'side' && use.kind !== 'choosing') return [];
      const isTested = use.kind === 'news' || use.causes[1] === part;
      const isPast = this.fired.has(use.reveals ?? use.causes[0]!);
      return isTested && !isPast ? [{ kind: 'threat', name, through: use.kind, card: use.about.card }] : [];
    });
  }

  private earlyChoices(): Harm[] {
    const choice = this.feared.find((node) => node.kind === 'queued');
    if (!choice) return [];
    const wanted = choice.uses.filter((option) => this.isWanted(option));
    const locked = wanted.filter(({ lock }) => lock && !this.space.position.holds(lock));
    const branches = locked.length > 0 ? [] : this.branchesBehind(wanted);
    return [{ kind: 'early-choice', owner: choice.about.card, locked: cardsOf(locked) }, ...branches];
  }

  /** The wanted sides that would not apply now, of these options and of what they reveal. */
  private branchesBehind(options: Node[]): Harm[] {
    const { position, slice } = this.space;
    const revealed = new Set(options.map((option) => option.reveals!));
    for (const node of revealed) {
      const next = node.uses.filter(({ kind }) => kind === 'read' || kind === 'opened' || kind === 'side');
      for (const use of next)
        if (slice.has(use) && (use.kind !== 'side' || use.causes[0] === node)) revealed.add(use);
    }
    const missed = [...revealed].filter((node) => node.kind === 'side' && !position.holds(node.causes[1]!));
    return missed.flatMap((side) => obstacleAt(this.space, side));
  }
}

function isTokenChange({ kind, about }: Node): boolean {
  return (kind === 'more' || kind === 'less') && about.counter!.startsWith('token:');
}
