import { useContext } from 'preact/hooks';
import type { CaseSummary } from '../../../../check/report.js';
import type { Diagnostic } from '../../../../diagnostics/diagnostic.js';
import { indexOf } from '../../../../model/cards.js';
import { Icon } from '../../../player/parts/icon.js';
import type { Draft } from '../../protocol.js';
import { DeskContext } from '../desk.js';
import { Excerpt } from '../excerpt.js';
import { currentProof, type Live, problemsOf } from '../live.js';
import { Figure, Page, plural, SourceLink, StepThrough } from '../parts.js';
import { inspecting, linkTo } from '../route.js';

const SEVERITIES = ['error', 'warning', 'note'];
const MOST_SHOWN = 200;

export function Problems({ live }: { live: Live }) {
  const summary = useContext(DeskContext)?.summary;
  const { draft } = live;
  const proof = currentProof(live);
  const problems = problemsOf(live).toSorted(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  const scope = draft && draft.cases.length > 1 ? 'in every case of the pack' : 'in this case';
  return (
    <Page title="Problems" about={`What “casewright check” finds ${scope}, each time that you save.`}>
      <div class="awaited column" aria-busy={!proof}>
        {summary && draft?.errors.length === 0 && <Figures summary={summary} />}
        <ul class="problems" aria-label="Problems">
          {draft &&
            problems.slice(0, MOST_SHOWN).map((problem) => <Problem problem={problem} draft={draft} />)}
        </ul>
        {problems.length > MOST_SHOWN && <p class="hint">And {problems.length - MOST_SHOWN} more.</p>}
        {problems.length === 0 && summary && !draft?.failure && !proof?.failure && (
          <div class="all-clear">
            <Icon name="tick" />
            <h3>No problems</h3>
            <p class="hint">
              Every card can be reached{summary.hasSolution && ', and the case can be solved'}.
              {summary.softLocks > 0 && ' Its soft-locks are marked as intended, with “allow”.'}
            </p>
          </div>
        )}
      </div>
    </Page>
  );
}

function Figures({ summary }: { summary: CaseSummary }) {
  const { par, actions, hours, play } = summary;
  const limits = [actions !== null && plural(actions, 'action'), hours > 0 && plural(hours, 'hour')].filter(
    Boolean,
  );
  return (
    <section class="panel" aria-label="The case in figures">
      <dl class="figures">
        <Figure label="Solution" value={solutionWord(summary)} />
        <Figure
          label="Par"
          value={typeof par === 'number' ? par : '–'}
          aside={limits.length > 0 ? `with ${limits.join(', ')}` : ''}
        />
        <Figure
          label="Reachable cards"
          value={summary.reachable}
          aside={`of ${summary.investigationCards}`}
        />
        <Figure label="Soft-locks" value={summary.softLocks} />
        <Figure label="Cards in the box" value={summary.cards} />
      </dl>
      {summary.hasSolution && (
        <div class="buttons">
          {play && <StepThrough kase={summary.id} play={play} label="Step through a cheapest solution" />}
          <a href={linkTo(inspecting('solution'))}>Explain the solution</a>
        </div>
      )}
    </section>
  );
}

function solutionWord({ hasSolution, par, play }: CaseSummary): string {
  if (!hasSolution) return 'None yet';
  if (par === null) return 'Unsolvable';
  return par === 'undecided' && !play ? 'Undecided' : 'Solvable';
}

function Problem({ problem, draft }: { problem: Diagnostic; draft: Draft }) {
  const { severity, subject, play } = problem;
  const text = draft.sources.find(({ file }) => file === problem.file)?.text;
  const kase = draft.cases.find(({ model }) => model.id === problem.case)?.model;
  const card = kase && subject ? indexOf(kase).find(subject) : undefined;
  return (
    <li class={`panel problem ${severity}`}>
      <div class="buttons">
        <span class="badge">
          <Icon name={severity} /> {severity}
        </span>
        <code class="hint">{problem.code}</code>
        {draft.cases.length > 1 && <span class="hint">{kase?.title}</span>}
        <SourceLink span={problem} />
      </div>
      <p class="message">{problem.message}</p>
      {text !== undefined && <Excerpt text={text} span={problem} around={0} />}
      {problem.related?.map((other) => (
        <p class="hint">
          <SourceLink span={other} /> {other.message}
        </p>
      ))}
      {problem.hint && <p class="hint message">{problem.hint}</p>}
      {kase && (card || play) && (
        <div class="buttons">
          {play && <StepThrough kase={kase.id} play={play} />}
          {card && (
            <a class="name chip" href={linkTo({ ...inspecting(`card:${card.id}`), case: kase.id })}>
              <span class="number">{card.number}</span> {card.title}
            </a>
          )}
        </div>
      )}
    </li>
  );
}
