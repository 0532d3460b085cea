// What `diff` gives. All of it is plain JSON, and `--format json` prints these fields.
import type { Verdict } from '../../prove/verdict.js';

export interface Change<T> {
  before: T;
  after: T;
}

export interface CardName {
  id: string;
  number: string;
  title: string;
}

/** A card whose reading can soft-lock something in one version and not in the other. */
export interface LockChange {
  by: CardName;
  solution: boolean;
  cards: CardName[];
  /** Ends with the move that reads `by`, in the version that has the soft-lock. */
  play: string[];
  carried?: string[];
}

export interface SavesVerdict {
  /** Whether every game that the old version can save loads in the new one. */
  load: boolean | 'undecided';
  /** Where they do not: a game that is refused, and why. */
  play?: string[];
  carried?: string[];
  reason?: string;
  hint?: string;
  /** Where it is undecided: how many games were tried, all of which load. */
  tried?: number;
}

export interface CardChanges {
  added: CardName[];
  removed: CardName[];
  renamed: (CardName & { was: string })[];
  renumbered: (CardName & { was: string })[];
  /** Their title, text or pictures differ. */
  reworded: CardName[];
  /** Their rules differ, in these keys. */
  changed: (CardName & { keys: ({ key: string } & Change<string | null>)[] })[];
}

export interface CaseDiff {
  id: string;
  title: string;
  status: 'added' | 'removed' | 'changed' | 'same';
  /** Of the solution. Null where it is unsolvable, has no solution, or the version lacks the case. */
  par: Change<Verdict['par']>;
  bestScore: Change<number | null | 'undecided'>;
  /** Whether the solution can be had under every inheritance. Null where there is none. */
  solvable: Change<boolean | null | 'undecided'>;
  /** The cards whose verdict differs. A new card is listed unless it is reachable. */
  reachability: (CardName & Change<Verdict['reachable'] | null>)[];
  /** The cards that are reachable in both versions, at another par. */
  pars: (CardName & Change<number>)[];
  softLocks: { added: LockChange[]; removed: LockChange[] };
  /** False where the search reached its limit, so that more verdicts may differ. */
  complete: boolean;
  /** The sets of carried facts with which players can come to the case in one version only. */
  inheritances: { added: string[][]; removed: string[][] };
  /** The keys of `case.yaml` that differ, with both values where they are a word or a number. */
  settings: ({ key: string } & Partial<Change<string | number | null>>)[];
  cards: CardChanges;
  renamedFacts: { id: string; was: string }[];
  marks: ({ fact: string } & Change<number | string | null>)[];
  /** Exactly the numbers of the new version's cards whose print differs, in reset order. */
  reprint: string[];
  /** The numbers that no card has any more. */
  withdrawn: string[];
  /** Those of `table.pdf` and `look-ups.pdf` whose content differs. */
  sheets: string[];
  saves: SavesVerdict;
}
