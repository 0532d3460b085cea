import { useContext, useEffect, useState } from 'preact/hooks';
import type { CaseSummary } from '../../../../check/report.js';
import type { Diagnostic } from '../../../../diagnostics/diagnostic.js';
import { indexOf } from '../../../../model/cards.js';
import { Icon } from '../../../player/parts/icon.js';
import { useBackend } from '../backend.js';
import { DeskContext } from '../desk.js';
import { EditingContext } from '../editing/editing.js';
import { fixesFor, type Offer, rangeOf } from '../editing/language.js';
import { Excerpt } from '../excerpt.js';
import { caseName, currentProof, type Live, problemsOf } from '../live.js';
import { Figure, Page, plural, SourceLink, StepThrough } from '../parts.js';
import { inspecting, linkTo } from '../route.js';
import { Term } from '../terms.js';
import { useWatched } from '../watched.js';
import { Expectations } from './expectations.js';

const SEVERITIES = ['error', 'warning', 'note'];
const MOST_SHOWN = 200;
const MOST_WITH_FIXES = 12;
/** Fixes are worked out only when the typing pauses. */
const FIX_PAUSE_MS = 300;

export function Problems() {
  const live = useWatched(useBackend().live);
  const summary = useContext(DeskContext)?.summary;
  const { draft } = live;
  const proof = currentProof(live);
  const problems = problemsOf(live).toSorted(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  const scope = draft && draft.cases.length > 1 ? 'in every case of the pack' : 'in this case';
  return (
    <Page title="Problems" about={`What Casewright finds ${scope}, after every change.`}>
      <div class="awaited column" aria-busy={!proof}>
        {summary && draft?.errors.length === 0 && <Figures summary={summary} />}
        {summary && draft?.errors.length === 0 && <Expectations summary={summary} />}
        <ul class="problems" aria-label="Problems">
          {problems.slice(0, MOST_SHOWN).map((problem, index) => (
            <Problem problem={problem} live={live} unmended={index >= MOST_WITH_FIXES} />
          ))}
        </ul>
        {problems.length > MOST_SHOWN && <p class="hint">And {problems.length - MOST_SHOWN} more.</p>}
        {problems.length === 0 && summary && !draft?.failure && !proof?.failure && (
          <div class="all-clear">
            <Icon name="tick" />
            <h3>No problems</h3>
            <p class="hint">
              It is <Term of="proved">proved</Term> that every card can be reached
              {summary.hasSolution && ', and the case can be solved'}.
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
          label={<Term of="par">Par</Term>}
          value={typeof par === 'number' ? par : '–'}
          aside={limits.length > 0 ? `with ${limits.join(', ')}` : ''}
        />
        <Figure
          label={<Term of="reachable">Reachable cards</Term>}
          value={summary.reachable}
          aside={`of ${summary.investigationCards}`}
        />
        <Figure label={<Term of="soft-lock">Soft-locks</Term>} value={summary.softLocks} />
        <Figure label="Cards in the box" value={summary.cards} />
      </dl>
      {summary.hasSolution && (
        <div class="buttons">
          {play && (
            <StepThrough
              kase={summary.id}
              play={play}
              carried={summary.carried}
              title="a cheapest solution"
              label="Step through a cheapest solution"
            />
          )}
          <a href={linkTo(inspecting('solution'))}>Explain the solution</a>
        </div>
      )}
    </section>
  );
}

function solutionWord({ hasSolution, par, play, isPartlyUnsolvable }: CaseSummary): string {
  if (isPartlyUnsolvable) return 'Not for every group';
  if (!hasSolution) return 'None yet';
  if (par === null) return 'Unsolvable';
  return par === 'undecided' && !play ? 'Undecided' : 'Solvable';
}

interface ProblemProps {
  problem: Diagnostic;
  live: Live;
  /** Beside its own card, it needs neither the card nor the source. */
  brief?: boolean;
  /** Fixes take time to work out, so a long list has them only at its top. */
  unmended?: boolean;
}

export function Problem({ problem, live, brief, unmended }: ProblemProps) {
  const { draft } = live;
  const { severity, subject, play, carried } = problem;
  const text = brief ? undefined : draft?.sources.find(({ file }) => file === problem.file)?.text;
  const kase = draft?.cases.find(({ model }) => model.id === problem.case)?.model;
  const card = kase && subject && !brief ? indexOf(kase).find(subject) : undefined;
  return (
    <li class={`panel problem ${severity}`}>
      <div class="buttons">
        <span class="badge">
          <Icon name={severity} /> {severity}
        </span>
        {problem.code === 'soft-lock' ? (
          <Term of="soft-lock">soft-lock</Term>
        ) : (
          <code class="hint">{problem.code}</code>
        )}
        {(draft?.caseIds?.length ?? 0) > 1 && problem.case && <strong>{caseName(live, problem.case)}</strong>}
        <SourceLink span={problem} />
      </div>
      <p class="message">{problem.message}</p>
      {text !== undefined && (
        <a class="name" href={linkTo({ about: undefined, file: problem.file, line: String(problem.line) })}>
          <Excerpt text={text} span={problem} around={0} />
        </a>
      )}
      {problem.related?.map((other) => (
        <p class="hint">
          <SourceLink span={other} /> {other.message}
        </p>
      ))}
      {problem.hint && <p class="hint message">{problem.hint}</p>}
      {kase && (card || play) && (
        <div class="buttons">
          {play && (
            <StepThrough
              kase={kase.id}
              play={play}
              carried={carried}
              title={`the play that shows a problem (${problem.code})`}
            />
          )}
          {card && (
            <a class="name chip" href={linkTo({ ...inspecting(`card:${card.id}`), case: kase.id })}>
              <span class="number">{card.number}</span> {card.title}
            </a>
          )}
        </div>
      )}
      {!unmended && <Fixes problem={problem} />}
    </li>
  );
}

function Fixes({ problem }: { problem: Diagnostic }) {
  const editing = useContext(EditingContext);
  const [fixes, setFixes] = useState<Offer[]>([]);
  useEffect(() => {
    const ask = () =>
      editing && fixesFor(editing, problem.file, rangeOf(problem), problem.code).then(setFixes);
    const timer = setTimeout(ask, FIX_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  if (fixes.length === 0) return null;
  return (
    <div class="buttons">
      {fixes.map(({ title, apply }) => (
        <button type="button" class="small" onClick={apply}>
          {title}
        </button>
      ))}
    </div>
  );
}
