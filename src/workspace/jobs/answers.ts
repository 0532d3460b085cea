import type { Study } from '../../check/study.js';
import { explain } from '../../insight/explain/explain.js';
import { mapCase } from '../../insight/map/map.js';
import { outlook } from '../../insight/outlook.js';
import { drawApart } from '../../insight/picture/svg.js';
import { reviewPlaytests } from '../../insight/simulate/playtests.js';
import { simulate } from '../../insight/simulate/simulate.js';
import { goalOf, otherSubjectsOf, subjectsOf } from '../../insight/subjects.js';
import { readPlaytest } from '../../parse/playtest.js';
import { Prover } from '../../prove/prover.js';
import type { Question, Results } from './jobs.js';

export async function answer(study: Study, question: Question): Promise<Results[Question['kind']]> {
  // An edit may have removed what is still being asked about.
  const subject = (key: string | undefined) => subjectsOf(study.kase).find((one) => one.key === key);
  switch (question.kind) {
    case 'explain':
      return subject(question.key) || otherSubjectsOf(study.kase).some(({ key }) => key === question.key)
        ? explain(study, question.key)
        : null;
    case 'par': {
      const found = subject(question.key);
      return found ? new Prover(study.kase, study.limit).cheapest(goalOf(study.kase, found)) : null;
    }
    case 'graph':
      return graph(study, subject(question.focus)?.key);
    case 'simulate':
      return simulate(study, { plays: question.plays });
    case 'playtests':
      return reviewPlaytests(
        study,
        question.files.map(({ name, text }) => ({ name, games: readPlaytest(text) })),
      );
    case 'outlook':
      return outlook(study, question.moves, question.carried);
  }
}

let drawn: { written: string; answer: Results['graph'] } | undefined;

/** Most edits are to text, which the map does not hold, so the costly layout can usually be kept. */
async function graph(study: Study, focus: string | undefined): Promise<Results['graph']> {
  const map = mapCase(study, focus);
  const written = JSON.stringify(map);
  if (drawn?.written !== written) drawn = { written, answer: { map, ...(await drawApart(map)) } };
  return drawn.answer;
}
