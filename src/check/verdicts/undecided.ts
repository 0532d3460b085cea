// Sums up in one finding all that the search could not decide.
import type { CaseAnalysis } from '../../prove/verdict.js';
import type { Finding } from '../finding.js';
import { countOf, listOf } from '../phrases.js';
import type { Doors } from './soft-locks.js';

export interface Doubts {
  inheritances: boolean;
  /** By name. */
  cards: string[];
  solvability: boolean;
  par: boolean;
  doors: Doors['undecided'];
  branches: number;
  /** Verdicts that only `analyze` asks for. */
  analysis: number;
}

export function countDoubts(doubts: Doubts): number {
  const { inheritances, cards, solvability, par, doors, branches, analysis } = doubts;
  const moves = Object.values(doors).flat().length;
  return (
    Number(inheritances) + cards.length + Number(solvability) + Number(par) + moves + branches + analysis
  );
}

export function openVerdicts({ cards, bestScore }: CaseAnalysis): number {
  const open = cards.filter((card) => card.par === 'undecided' || card.softLocksComplete === false);
  return open.length + Number(bestScore === 'undecided');
}

export function undecidedFinding(doubts: Doubts, limit: number): Finding[] {
  const { cards, doors, branches, analysis } = doubts;
  const whether = (moves: string[], what: string) =>
    moves.length > 0 && `whether ${countOf(moves.length, 'move')} can soft-lock ${what}`;
  const grave = [
    doubts.inheritances && 'which facts the earlier cases can hand on',
    cards.length > 0 && `whether ${listOf(cards)} can be read`,
    doubts.solvability && 'whether the case can be solved',
    whether(doors.essential, 'an essential card'),
  ].filter((text) => text !== false);
  const others = [
    doubts.par && 'the par of the solution',
    whether(doors.solution, 'the solution'),
    whether(doors.others, 'other cards'),
    branches > 0 && `whether ${branches} of the branches can go both ways`,
    analysis > 0 && `${countOf(analysis, 'verdict')} on par, soft-locks or the best score`,
  ].filter((text) => text !== false);
  if (grave.length + others.length === 0) return [];
  return [
    {
      code: 'undecided',
      severity: grave.length > 0 ? 'error' : 'warning',
      path: ['id'],
      message: `The search reached its limit before it could decide ${listOf([...grave, ...others])}.`,
      hint: `Run again with a higher limit, such as --limit ${limit * 10}.`,
    },
  ];
}
