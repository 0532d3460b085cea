import type { Case } from '../../../model/bundle.js';
import { say } from '../../../model/words.js';
import { PAPERS, type PrintOptions } from '../options.js';
import type { Proof } from '../order.js';
import { accusationSection, answersSection, factsSection, ratingsSection } from './answers.js';
import { componentsSection, resetSection } from './box.js';
import { lookUpsSection, tokensSection } from './look-ups.js';
import { parSection } from './par-play.js';

/** The job for booklet.typ. */
export function solutionJob(kase: Case, proof: Proof, options: PrintOptions) {
  const sections = [
    answersSection(kase),
    ratingsSection(kase),
    accusationSection(kase),
    parSection(kase, proof),
    lookUpsSection(kase),
    tokensSection(kase),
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
