import type { Case } from '../../model/bundle.js';
import { say } from '../../model/words.js';
import { PAPERS, type PrintOptions } from './options.js';
import { accusationSection, answersSection, factsSection, ratingsSection } from './solution/answers.js';
import { componentsSection, resetSection } from './solution/box.js';
import { type Proof, parSection } from './solution/par-play.js';

/** The job for solution.typ. */
export function solutionJob(kase: Case, proof: Proof, options: PrintOptions) {
  const sections = [
    answersSection(kase),
    ratingsSection(kase),
    accusationSection(kase),
    parSection(kase, proof),
    factsSection(kase),
    componentsSection(kase, options),
    resetSection(kase),
  ];
  return {
    paper: PAPERS[options.paper],
    heading: say(kase, 'solutionTitle'),
    case: kase.title,
    warning: say(kase, 'solutionWarning'),
    sections: sections.filter(({ parts }) => parts.length > 0),
  };
}
