import type { Case, Condition, Inline } from '../../../model/bundle.js';
import { indexOf, personsOf } from '../../../model/cards.js';
import { atomsOf, writeCondition } from '../../../model/conditions.js';
import { walkLabyrinth } from '../../../model/labyrinth.js';
import { logicOf, teachersOf } from '../../../model/logic/index.js';
import { say } from '../../../model/words.js';
import { finaleCardOf } from '../../../runtime/accusation.js';
import {
  type Cell,
  labelled,
  listing,
  numberAndTitle,
  oneBelowAnother,
  ownersOf,
  type Part,
  paragraph,
  type Section,
} from '../booklet.js';
import { spanOf } from '../sheets/boards.js';

function sentenceOf(kase: Case, fact: string): Inline[] {
  return kase.solution.facts.find(({ id }) => id === fact)?.text ?? [];
}

function sourcesOf(kase: Case, fact: string): Inline[] {
  const { packMark } = kase.facts.find(({ id }) => id === fact) ?? {};
  const own = ownersOf(kase, teachersOf(logicOf(kase), fact));
  if (!packMark || kase.place === 1) return own;
  return oneBelowAnother([[say(kase, 'solutionEarlierCase')], ...(own.length > 0 ? [own] : [])]);
}

/** The condition as it was written, then where each name in it is found. */
function evidenceParts(kase: Case, evidence: Condition): Part[] {
  const rows = new Map<string, Cell[]>();
  for (const atom of atomsOf(evidence)) {
    if ('fact' in atom)
      rows.set(atom.fact, [atom.fact, sourcesOf(kase, atom.fact), sentenceOf(kase, atom.fact)]);
    else rows.set(atom.card, [atom.card, numberAndTitle(indexOf(kase).card(atom.card)), '']);
  }
  return [
    labelled(kase, 'solutionEvidence', [writeCondition(evidence, kase.hours)]),
    ...listing(kase, { solutionName: 2, solutionFoundOn: 3, solutionMeaning: 4 }, [...rows.values()]),
  ];
}

export function answersSection(kase: Case): Section {
  const answers = kase.solution.answers.flatMap(({ answer, evidence, explanation = [] }, index): Part[] => [
    { kind: 'subheading', text: [`${index + 1}. `, ...(kase.questions[index]?.ask ?? [])] },
    labelled(kase, 'solutionAnswer', [
      ...answer,
      { type: 'emphasis', children: [` (${say(kase, 'solutionPoints')}: ${kase.questions[index]?.points})`] },
    ]),
    { kind: 'prose', blocks: explanation },
    ...evidenceParts(kase, evidence),
  ]);
  return { heading: say(kase, 'answers'), parts: answers };
}

export function ratingsSection(kase: Case): Section {
  const parts = kase.ratings.flatMap(({ points, text }): Part[] => [
    { kind: 'subheading', text: [`${say(kase, 'solutionPoints')}: ${spanOf(kase, points)}`] },
    { kind: 'prose', blocks: text },
  ]);
  const { after = 0, points: count = 0 } = kase.penalty ?? {};
  const penalty = kase.penalty ? [paragraph(say(kase, 'rulePenalty', { after, count }))] : [];
  return { heading: say(kase, 'solutionRatings'), parts: [...penalty, ...parts] };
}

export function accusationSection(kase: Case): Section {
  const heading = say(kase, 'solutionAccusation');
  const { accusation, solution } = kase;
  if (!accusation || !solution.accusation) return { heading, parts: [] };
  const walks = personsOf(kase).map((person) => {
    const walk = walkLabyrinth(accusation.labyrinth, person.letters ?? []);
    const finale = finaleCardOf(kase, person);
    const way = walk.path.map(({ letter }) => letter).join(' ');
    return [
      numberAndTitle(person),
      way,
      'exit' in walk ? walk.exit : '',
      finale ? numberAndTitle(finale) : '',
    ];
  });
  const parts = [
    labelled(kase, 'solutionCulprit', numberAndTitle(indexOf(kase).card(solution.accusation.culprit))),
    ...evidenceParts(kase, solution.accusation.evidence),
    ...listing(kase, { person: 4, solutionWay: 4, solutionExit: 2, finale: 5 }, walks),
  ];
  return { heading, parts };
}

export function factsSection(kase: Case): Section {
  const rows = kase.facts
    .toSorted((a, b) => (a.mark ?? kase.facts.length + 1) - (b.mark ?? kase.facts.length + 1))
    .map(({ id, mark, packMark }) => [
      String(mark ?? packMark ?? ''),
      id,
      sourcesOf(kase, id),
      sentenceOf(kase, id),
    ]);
  return {
    heading: say(kase, 'solutionFacts'),
    parts: listing(kase, { solutionMark: 1, solutionFact: 3, solutionFoundOn: 4, solutionMeaning: 5 }, rows),
  };
}
