// Step 2 at each state, relevance analysis: walk back from the goal, and mark each node that can still
// make a difference as wanted (true sooner may help), feared (true sooner may harm) or both, each up
// to a deadline. The marked nodes are the slice.
//
// Why the rest can be ignored: take any play that meets the goal, and leave out its unwanted reads.
// Step by step, each node that is only wanted is then true no later than before, each that is only
// feared no sooner, and each that is both at the very same moment. Every rule below exists to keep
// that so. By the same argument, a move that is wanted and not feared may be made sooner.
//
// A slice is also the scope of the states that follow, so it must hold all that they could need to know.
import { choiceOf, type Node } from '../graph/node.js';
import { Marks, UNMARKED } from './marks.js';

const always = () => true;

export class Slice extends Marks {
  private comes: (node: Node) => boolean = always;
  /** The feared options that have a way out beside them. */
  private readonly avoidable: Node[] = [];

  /** Cuts a slice in which only what `comes` can be forced on players. It is no scope for later states. */
  assuming(comes: (node: Node) => boolean, cut: () => void): void {
    this.comes = comes;
    cut();
    this.comes = always;
  }

  /** Follows the marks made so far to their end. */
  spread(): void {
    while (this.wanting.length > 0 || this.fearing.length > 0) {
      while (this.wanting.length > 0) this.spreadWant(this.wanting.pop()!);
      while (this.fearing.length > 0) this.spreadFear(this.fearing.pop()!);
    }
    while (this.avoidable.length > 0) this.expectChoice(this.avoidable.pop()!);
  }

  private spreadWant(node: Node): void {
    const { causes } = node;
    const hour = this.wanted[node.id]!;
    if (node.kind === 'not') {
      this.fear(causes[0]!, hour);
      return;
    }
    for (let i = 0; i < causes.length; i++) this.want(causes[i]!, hour);
    if (node.discarded !== null) this.fear(node.discarded, hour);
    // A branch is tested once, so its card can be read too early.
    if (node.kind === 'side' && !this.relaxation.isCertain(causes[1]!, hour)) this.fear(causes[0]!, hour);
    if (node.kind === 'choosing') this.timeChoice(node);
    if (node.counter !== null) this.wantCount(node, hour);
  }

  private wantCount(node: Node, hour: number): void {
    const { less, more } = node.counter!;
    if (node.isCondition) {
      this.fear(node.kind === 'below' ? more : less, hour);
      this.timeCounter(node, hour);
    } else if (node === less) {
      // A card that comes in another way is never paid for.
      for (const way of less.causes) {
        if (way.price.length > 0 && this.isWanted(way)) this.pin(way.reveals!, hour);
      }
    }
  }

  private fearCount(comparison: Node, hour: number): void {
    const { less, more } = comparison.counter!;
    this.fear(comparison.causes[0]!, hour);
    this.want(comparison.kind === 'below' ? more : less, hour);
    this.timeCounter(comparison, hour);
  }

  /** Where a gain or a loss can be wasted, sooner is not simply better or worse. */
  private timeCounter({ counter }: Node, hour: number): void {
    if (!this.relaxation.swings.of(counter!, hour).isClipped) return;
    this.pin(counter!.more, hour);
    this.pin(counter!.less, hour);
  }

  private spreadFear(node: Node): void {
    const { causes } = node;
    const hour = this.feared[node.id]!;
    switch (node.kind) {
      case 'not':
        this.want(causes[0]!, hour);
        return;
      case 'read':
        this.fearCard(node);
        return;
      case 'choosing':
        this.fearOption(node);
        return;
      case 'side':
        this.fearSide(node);
        return;
      case 'at-least':
      case 'below':
        this.fearCount(node, hour);
        return;
      case 'reading':
        // It is feared for its price, and nobody is made to `read`.
        return;
      default:
        for (let i = 0; i < causes.length; i++) this.fear(causes[i]!, hour);
    }
  }

  /** Nobody is made to `read`, so only the other ways in are threats. A discard defuses them. */
  private fearCard(card: Node): void {
    const hour = this.feared[card.id]!;
    for (const way of card.causes) if (way.kind !== 'reading') this.fear(way, hour);
    if (card.discarded !== null && this.canBeForced(card, hour)) this.want(card.discarded, hour);
  }

  /** A harmful branch can be defused by reading its card while the test still fails. */
  private fearSide(side: Node): void {
    const card = side.causes[0]!;
    const test = side.causes[1]!;
    const hour = this.feared[side.id]!;
    this.fear(card, hour);
    if (this.relaxation.isCertain(test, hour) || !this.comes(card)) return;
    this.fear(test, hour);
    if (this.canBeForced(card, hour)) this.want(card, hour);
  }

  private canBeForced(card: Node, hour: number): boolean {
    return card.causes.some(
      (way) => way.kind !== 'reading' && this.relaxation.canHappen(way, hour) && this.comes(way),
    );
  }

  /** A choice is made when it comes, so it can come too early for an option that is locked or risky. */
  private timeChoice(option: Node): void {
    const hour = this.wanted[option.id]!;
    if (hour === UNMARKED) return;
    if (this.isFeared(option)) this.fear(choiceOf(option), Math.min(hour, this.feared[option.id]!));
    if (!this.isUnlocked(option, hour)) this.fear(choiceOf(option), hour);
  }

  /** A harmful option is no threat beside a sure way out. Otherwise all of the choice matters. */
  private fearOption(option: Node): void {
    const choice = choiceOf(option);
    const hour = this.feared[option.id]!;
    if (!this.comes(choice)) {
      this.fear(choice, hour);
      return;
    }
    this.timeChoice(option);
    const wayOut = choice.uses.find((other) => this.isWayOut(other, hour));
    if (wayOut) {
      // They join the slice unmarked, so that later states still know of this choice.
      this.enter(wayOut, hour);
      this.enter(choice, hour);
      this.fearLock(option, hour);
      this.avoidable.push(option);
      return;
    }
    this.fear(choice, hour);
    for (const other of choice.uses) {
      if (!this.relaxation.canHappen(other, hour)) continue;
      const card = other.reveals!;
      this.pin(other, hour);
      this.fearLock(other, hour);
      this.fear(card, hour);
      if (other.price.length > 0) this.want(card, hour);
      if (card.discarded !== null) this.fear(card.discarded, hour);
    }
  }

  /**
   * Later states see only this slice, and must know to avoid the option for as long as it is feared.
   * Unless the ways to its choice are followed as far as that, they have to expect it at any time.
   */
  private expectChoice(option: Node): void {
    const choice = choiceOf(option);
    const owner = choice.causes[0]!;
    const isFollowed =
      this.has(owner) && Math.max(this.wanted[owner.id]!, this.feared[owner.id]!) >= this.feared[option.id]!;
    if (this.has(choice) && !isFollowed) this.include(choice.standIn!);
  }

  private fearLock(option: Node, hour: number): void {
    if (option.lock !== null) this.fear(option.lock, hour);
  }

  private isUnlocked(option: Node, hour: number): boolean {
    return option.lock === null || this.relaxation.isCertain(option.lock, hour);
  }

  /** An option that does no harm, and that nothing can lock, discard or use up. */
  private isWayOut(option: Node, hour: number): boolean {
    const card = option.reveals!;
    if (!this.relaxation.canHappen(option, hour) || this.isRisky(option)) return false;
    return (
      !option.canLapse && this.isUnlocked(option, hour) && card.discarded === null && card.causes.length === 1
    );
  }
}
