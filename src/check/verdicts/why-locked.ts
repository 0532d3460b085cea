// Says in a designer's words how the last move of a play shuts a door.
import type { KeyPath } from '../../compile/compiled.js';
import type { Case, Effects, Tokens } from '../../model/bundle.js';
import { type CardLogic, logicOf, tokenOf } from '../../model/logic/index.js';
import { type Goal, Prover } from '../../prove/prover.js';
import { type Harm, harmsOf, type TokenHarm } from '../../prove/reasons/shut-by.js';
import { namesIn } from '../conditions.js';
import type { Finding } from '../finding.js';
import { cardOfMove, listCards, listOf, nameOf, quote } from '../phrases.js';
import { purseOf, quoteTest } from './tests.js';

export interface Mechanism extends Pick<Finding, 'alike'> {
  /** Such as "Reading The gangplank (3.2) discards Storm lantern (4.1), which The old cut (5.2) needs". */
  text: string;
  hint: string;
  /** The key of the card that does it. */
  path: KeyPath;
}

const HINTS: Record<Exclude<Harm['kind'], 'token'>, string> = {
  choice:
    'Offer the choice again on a later card, or give players a second way to what the other option brings.',
  discard:
    'Lock this card until the discarded one has done its job, or give players a second way to what it brings.',
  test: 'Lock this card until the other has been read, or drop the "not".',
  branch: 'Lock the card with "requires" so that it cannot be read too early, or give players a second way.',
  'early-choice':
    'Lock the card that offers the choice until its options are ready, or offer the choice again later.',
  threat:
    'Lock this card until the harm can no longer be done, or give players a second way to what is lost.',
  ends: 'Lock this card until the rest has been found, or change "endsWhen".',
  'used-up': 'Give players a second way to what is lost.',
};

const KEYS: Partial<Record<Harm['kind'], string>> = {
  discard: 'discard',
  branch: 'branches',
  'early-choice': 'choose',
};

const MOST_DEEDS = 2;

const THREATS = { news: 'brings on', side: 'sets off a branch of', choosing: 'unlocks the option' };

/** The play's last move must soft-lock the goal. */
export function whyLocked(prover: Prover, goal: Goal, play: readonly string[]): Mechanism {
  const { kase } = prover;
  const move = play.at(-1) ?? '';
  const card = cardOfMove(kase, move);
  const harms = withoutBystanders(
    prover,
    goal,
    play,
    harmsOf(prover.space, prover.nodesOf(goal) ?? [], play),
  );
  const { text, ...rest } = (card && spending(kase, card, harms)) ?? plainly(kase, card, harms);
  return {
    text: `${move.startsWith('choose') ? 'Choosing' : 'Reading'} ${nameOf(kase, card)} ${text}`,
    ...rest,
  };
}

/** Where a move both moves a token and does other harm, a trial without the token shows which is to blame. */
function withoutBystanders(prover: Prover, goal: Goal, play: readonly string[], harms: Harm[]): Harm[] {
  const tokens = harms.filter((harm) => harm.kind === 'token');
  if (tokens.length === 0 || harms.length === 1) return harms;
  const { kase, limit, carried } = prover;
  const id = cardOfMove(kase, play.at(-1) ?? '')?.id;
  const culprit = tokens.find(({ counter }) => {
    const trial = new Prover(withoutToken(kase, id, tokenOf(counter)), limit, { carried });
    return trial.reachCostFree(goal, play) === true;
  });
  return culprit ? [culprit] : [...harms.filter((harm) => harm.kind !== 'token'), ...tokens];
}

function withoutToken(kase: Case, id: string | undefined, token: string): Case {
  const less = (amounts: Tokens[] | undefined) => amounts?.filter((one) => one.token !== token);
  const lessIn = (effects: Effects = {}) => {
    return { ...effects, gainTokens: less(effects.gainTokens), loseTokens: less(effects.loseTokens) };
  };
  const cards = kase.cards.map((card) => {
    if (card.id !== id) return card;
    const branches = card.branches.map((one) => ({
      ...one,
      effects: lessIn(one.effects),
      else: lessIn(one.else),
    }));
    return { ...card, pay: less(card.pay), effects: lessIn(card.effects), branches };
  });
  return { ...kase, cards };
}

/** Designers also make tokens out of what the first rules had: objects to hand in, and locks that count. */
function spending(kase: Case, card: CardLogic, harms: Harm[]): Mechanism | undefined {
  const hint =
    'Let players have more of them, or lock this card until what matters has been read. "tokens" can do the counting.';
  const purse = purseOf(logicOf(kase), card);
  const counted = harms.find((harm) => harm.kind === 'test' && purse?.cards.includes(harm.guarded?.id ?? ''));
  if (purse && counted?.kind === 'test' && harms.every(({ kind }) => kind === 'test')) {
    const lock = quoteTest(kase, counted.guarded, counted.name);
    return {
      text: `uses up one of the ${purse.most} cards that the lock "${lock}" of ${nameOf(kase, counted.guarded)} allows`,
      hint,
      path: ['requires'],
      alike: { key: `purse ${purse.cards}`, deed: 'use up the same allowance' },
    };
  }
  const handedIn = card.guard ? namesIn(card.guard) : [];
  const spent = harms.find((harm) => harm.kind === 'discard' && handedIn.includes(harm.card.id));
  if (spent?.kind !== 'discard' || !spent.neededBy) return undefined;
  const text = `uses up ${nameOf(kase, spent.card)}, which ${nameOf(kase, spent.neededBy)} needs too`;
  return { text, hint, path: ['requires'] };
}

function plainly(kase: Case, card: CardLogic | undefined, harms: Harm[]): Mechanism {
  const [first] = harms;
  const branch = harms.find((harm) => harm.kind === 'branch');
  if (first?.kind === 'early-choice' && branch) {
    const [test, option] = [quote(kase, branch.test), nameOf(kase, branch.owner)];
    return {
      text: `${bringsOn(kase, first.owner, card)} too early for the branch "if: ${test}" of ${option}, which is tested only once`,
      hint: HINTS.branch,
      path: ['choose'],
    };
  }
  const deeds = describeDeeds(kase, harms, card);
  // Each deed may hold a list of its own.
  const text = [...deeds.slice(0, MOST_DEEDS), ...(deeds.length > MOST_DEEDS ? ['more'] : [])].join(', and ');
  if (first?.kind === 'token') {
    const token = tokenOf(first.counter);
    const hint =
      first.deed === 'gain'
        ? `Lock such cards until what matters has been read, or change what they do to ${token}.`
        : 'Give players more of the token, or a way to earn it back, or lock such cards until what matters has been read.';
    return {
      text,
      hint,
      path: [first.deed],
      alike: { key: first.counter, deed: `do such harm through the token "${token}"` },
    };
  }
  const key = first && KEYS[first.kind];
  return { text, hint: HINTS[first?.kind ?? 'used-up'], path: key ? [key] : [] };
}

/** A whole deck can be discarded at once, and then one list does for all of its cards. */
function describeDeeds(kase: Case, harms: Harm[], card: CardLogic | undefined): string[] {
  const isPlainDiscard = (harm: Harm) => harm.kind === 'discard' && !harm.neededBy;
  const discarded = harms.flatMap((harm) =>
    harm.kind === 'discard' && isPlainDiscard(harm) ? nameOf(kase, harm.card) : [],
  );
  const deeds = harms.map((harm) =>
    isPlainDiscard(harm) ? `discards ${listOf(discarded, 'and', 4)}` : describeDeed(kase, harm, card),
  );
  return [...new Set(deeds)];
}

function describeDeed(kase: Case, harm: Harm, card: CardLogic | undefined): string {
  const name = (other: CardLogic | undefined) => nameOf(kase, other);
  switch (harm.kind) {
    case 'choice':
      return `gives up ${listCards(kase, harm.options)}, in the choice of ${name(harm.owner)}`;
    case 'discard':
      return `discards ${name(harm.card)}${harm.neededBy ? `, which ${name(harm.neededBy)} needs` : ''}`;
    case 'test': {
      const test = quoteTest(kase, harm.guarded, harm.name);
      if (test === `not ${harm.name}`)
        return `makes "${test}" false for good, which ${name(harm.guarded)} needs`;
      if (test === harm.name)
        return `makes "${test}" true before the branch of ${name(harm.guarded)} has tested it`;
      return `makes "${harm.name}" true, which counts against "${test}" on ${name(harm.guarded)}`;
    }
    case 'branch': {
      const whose = harm.owner === card ? 'its branch' : `the branch of ${name(harm.owner)}`;
      return `tests ${whose} "if: ${quote(kase, harm.test)}" too early, and a branch is tested only once`;
    }
    case 'early-choice': {
      const choice = bringsOn(kase, harm.owner, card);
      if (harm.locked.length === 0) return `${choice} too soon`;
      return `${choice} while ${listCards(kase, harm.locked)} cannot be chosen`;
    }
    case 'threat':
      return `makes "${harm.name}" true, which ${THREATS[harm.through]} ${name(harm.card)}`;
    case 'ends':
      return `makes "${harm.name}" true, which ${bringsTheEnd(kase)}`;
    case 'token':
      return describeTokenHarm(kase, harm);
    case 'used-up':
      return `uses up ${name(harm.card)}, which a choice needs as its harmless option`;
  }
}

function bringsOn(kase: Case, owner: CardLogic | undefined, card: CardLogic | undefined): string {
  return `brings on ${owner === card ? 'its choice' : `the choice of ${nameOf(kase, owner)}`}`;
}

function bringsTheEnd(kase: Case): string {
  return `brings "endsWhen: ${quote(kase, logicOf(kase).endsWhen ?? { all: [] })}" too close`;
}

function describeTokenHarm(kase: Case, { counter, deed, needEnough, needLittle }: TokenHarm): string {
  const token = tokenOf(counter);
  const verb = { pay: 'spends', lose: 'loses', gain: 'gains' }[deed];
  const [little] = needLittle;
  if (deed !== 'gain' && needEnough.length > 0) {
    const cards = listOf(
      needEnough.map((card) => nameOf(kase, card)),
      'and',
      3,
    );
    return `${verb} the ${token} that ${cards} ${needEnough.length === 1 ? 'needs' : 'need'}`;
  }
  if (deed === 'gain' && little) {
    return `gains ${token}, which counts against "${quoteTest(kase, little, token)}" on ${nameOf(kase, little)}`;
  }
  const { endsWhen } = logicOf(kase);
  if (endsWhen && namesIn(endsWhen).includes(token)) return `${verb} ${token}, which ${bringsTheEnd(kase)}`;
  if (needEnough.length > 0) return `gains ${token} too early, and what is over its supply is lost`;
  if (little) return `${verb} ${token} too early, since it never falls below zero`;
  return `${verb} ${token}, which sets off a harmful branch, option or news card`;
}
