// Follows a piece of evidence that no play gets, even by itself, back to where it fails.
import { type CardLogic, logicOf } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/keys.js';
import type { Node } from '../../prove/graph/node.js';
import type { Prover } from '../../prove/prover.js';
import { findBlockers } from '../../prove/reasons/root-causes.js';
import { statesForALint } from '../lints/plays.js';
import { nameOf, quote } from '../phrases.js';
import type { Reason } from './shortages.js';
import { whyBlocked, whyOutOfReach } from './why-unreachable.js';

/** The text can follow "because". `name` is what it calls the clause. */
export function whyLost(prover: Prover, clause: Node, name: string): Reason {
  // One of each kind, since every unreachable card has a finding of its own.
  const ends = deadEndsOf(prover, clause);
  const reasons = ['fact', 'side', 'read'].flatMap((kind) => {
    const end = ends.find((one) => one.kind === kind);
    return (end && describe(prover, end, end === clause ? name : undefined)) ?? [];
  });
  const last = reasons.at(-1);
  if (last) return { text: reasons.map(({ text }) => text).join(', and '), hint: last.hint };
  const { text, hint } = whyOutOfReach(prover, [clause.key]);
  return { text: `${name} ${text}`, hint };
}

/**
 * The unreachable cards, the branches that never apply and the facts that nothing teaches, for want of
 * which a node cannot hold. None if its other causes would do.
 */
function deadEndsOf(prover: Prover, node: Node): Node[] {
  const { kind, key, causes, need } = node;
  if (kind !== 'gate' && prover.isReachable([key]) !== false) return [];
  if (kind === 'read' || causes.length === 0) return [node];
  const ends = (kind === 'side' ? causes.slice(0, 1) : causes).map((cause) => deadEndsOf(prover, cause));
  const left = ends.filter((some) => some.length === 0).length;
  if (left < (kind === 'gate' ? need : 1)) return ends.flat();
  return kind === 'side' ? [node] : [];
}

function describe(prover: Prover, { about }: Node, name: string | undefined): Reason | undefined {
  const { kase } = prover;
  const { card, fact, branch } = about;
  const test = branch && (card ?? logicOf(kase).start).branches[branch.index];
  if (test) {
    const side = `${branch.isElse ? 'the "else" of ' : ''}the branch "if: ${quote(kase, test)}"`;
    return {
      text: `${side} of ${nameOf(kase, card)} never applies`,
      hint: 'Change the "if" of that branch, or let another card teach what it does.',
    };
  }
  if (card) return whyUnread(prover, card, name);
  return {
    text: `nothing in this case teaches ${name ?? `"${fact}"`}`,
    hint: `Add "learn: ${fact}" to a card, or change the evidence.`,
  };
}

/** The cause is that of the card through which this one is lost. */
function whyUnread(prover: Prover, lost: CardLogic, name: string | undefined): Reason | undefined {
  const { kase, space } = prover;
  const isLost = ({ id }: CardLogic) =>
    prover.isReachable([keyOf.read(id)], statesForALint(prover)) === false;
  const root = findBlockers(space, logicOf(kase).cards.filter(isLost)).find(({ card, dependants }) =>
    [card, ...dependants].some(({ id }) => id === lost.id),
  );
  if (!root) return undefined;
  const { text, hint } = whyBlocked(prover, root);
  return { text: `${(root.card.id === lost.id && name) || nameOf(kase, root.card)} ${text}`, hint };
}
