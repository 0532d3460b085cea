// What a change does to a game: its verdicts, its cards, what must be printed again, and its saves.
import { analyzeAll } from '../../check/analysis.js';
import { verdictKey } from '../../check/cache.js';
import { Provers } from '../../check/provers.js';
import type { Study } from '../../check/study.js';
import { logicOf } from '../../model/logic/index.js';
import type { CaseAnalysis } from '../../prove/verdict.js';
import { cardChanges, markChanges, nameOfCard, renamedFacts } from './cards.js';
import { earlierVersions, Pairing } from './pairing.js';
import { cardsToReprint, numbersWithdrawn } from './reprint.js';
import type { CaseDiff } from './results.js';
import { savesVerdict } from './saves.js';
import { changedSettings } from './settings.js';
import { sheetsToReprint } from './sheets.js';
import { inheritanceChanges, isComplete, verdictChanges } from './verdicts.js';

interface Version extends Study {
  analysis: CaseAnalysis;
  inheritances: string[][];
}

/** The cases of the new version in its order, then those that it has lost. */
export function diffCases(before: Study[], after: Study[]): CaseDiff[] {
  const earlier = earlierVersions(before, after);
  const diffs = after.map((study, index) => {
    const old = earlier[index];
    return old ? diffCase(old, study) : added(study);
  });
  return [...diffs, ...before.filter((old) => !earlier.includes(old)).map(removed)];
}

function versionOf(study: Study): Version {
  const provers = Provers.of(study);
  return { ...study, analysis: analyzeAll(provers), inheritances: provers.inheritances.sets };
}

function diffCase(old: Study, study: Study): CaseDiff {
  const after = versionOf(study);
  const before = verdictKey(old) === verdictKey(study) ? { ...after, ...old } : versionOf(old);
  const pairing = new Pairing(old.kase, study.kase);
  const verdicts = verdictChanges(pairing, { before: before.analysis, after: after.analysis });
  const isSame =
    JSON.stringify([old.kase, before.inheritances]) === JSON.stringify([study.kase, after.inheritances]);
  return {
    ...outline(study, isSame ? 'same' : 'changed', before, after),
    ...verdicts,
    inheritances: inheritanceChanges(pairing, before.inheritances, after.inheritances),
    settings: changedSettings(pairing),
    cards: cardChanges(pairing),
    renamedFacts: renamedFacts(pairing),
    marks: markChanges(pairing),
    reprint: cardsToReprint(old.kase, study.kase).map(({ number }) => number),
    withdrawn: numbersWithdrawn(old.kase, study.kase),
    sheets: sheetsToReprint(old.kase, study.kase),
    saves: savesVerdict(pairing, before.analysis, before.inheritances),
  };
}

function added(study: Study): CaseDiff {
  const diff = outline(study, 'added', undefined, versionOf(study));
  const cards = cardsToReprint(undefined, study.kase);
  return {
    ...diff,
    cards: { ...diff.cards, added: cards.map(nameOfCard) },
    reprint: cards.map(({ number }) => number),
    sheets: sheetsToReprint(undefined, study.kase),
  };
}

function removed(study: Study): CaseDiff {
  const diff = outline(study, 'removed', versionOf(study), undefined);
  return {
    ...diff,
    cards: { ...diff.cards, removed: study.kase.cards.map(nameOfCard) },
    withdrawn: numbersWithdrawn(study.kase, undefined),
    saves: { load: false, reason: 'The case is gone.' },
  };
}

/** The figures of both versions, and no other change. */
function outline({ kase }: Study, status: CaseDiff['status'], before?: Version, after?: Version): CaseDiff {
  const [old, current] = [figuresOf(before), figuresOf(after)];
  return {
    id: kase.id,
    title: kase.title,
    status,
    par: { before: old.par, after: current.par },
    bestScore: { before: old.bestScore, after: current.bestScore },
    solvable: { before: old.solvable, after: current.solvable },
    reachability: [],
    pars: [],
    softLocks: { added: [], removed: [] },
    complete: [before, after].every((version) => !version || isComplete(version.analysis)),
    inheritances: { added: [], removed: [] },
    settings: [],
    cards: { added: [], removed: [], renamed: [], renumbered: [], reworded: [], changed: [] },
    renamedFacts: [],
    marks: [],
    reprint: [],
    withdrawn: [],
    sheets: [],
    saves: { load: true },
  };
}

function figuresOf(version: Version | undefined) {
  if (!version || logicOf(version.kase).evidence.length === 0)
    return { par: null, bestScore: null, solvable: null };
  const { solution, bestScore } = version.analysis;
  return {
    par: solution.par,
    bestScore: version.kase.questions.length > 0 ? bestScore : null,
    solvable: solution.unsolvableWith?.length ? false : solution.reachable,
  };
}
