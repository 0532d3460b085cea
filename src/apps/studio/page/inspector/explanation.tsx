// Why a card, fact or goal can or cannot be had: the same answers as `casewright explain`.
import type { Explanation as Explained, LinkKind, Relation, RouteStep } from '../../../../insight/results.js';
import { isSubjectKey } from '../../../../insight/subjects.js';
import { useAnswer } from '../ask.js';
import { useDesk } from '../desk.js';
import { Awaited, describeMove, Figure, NameLink, NameList, StepThrough, SubjectLink } from '../parts.js';
import { linkTo } from '../route.js';
import { Term } from '../terms.js';
import { Part, Particulars } from './particulars.js';

/** How a link reads from its far end, and from its near end. */
const LINK_WORDS: Record<LinkKind, [from: string, to: string]> = {
  opens: ['opened by', 'opens'],
  takes: ['handed over by', 'hands over'],
  offers: ['offered by', 'offers'],
  teaches: ['learned from', 'teaches'],
  discards: ['discarded by', 'discards'],
  unlocks: ['needs', 'is in the lock of'],
  blocks: ['blocked by', 'blocks'],
  sways: ['tests', 'is tested by a branch of'],
  pairs: ['found with', 'is half of the pair that finds'],
  hints: ['given away by', 'tells players how to find'],
  proves: ['rests on', 'is evidence for'],
};

export function Explanation({ subject }: { subject: string }) {
  const asked = useAnswer({ kind: 'explain', version: useDesk().version, key: subject });
  return (
    <Awaited asked={asked} doing="Working out why">
      {(explained) =>
        explained ? <Parts {...explained} /> : <p class="hint">The case has nothing of this name.</p>
      }
    </Awaited>
  );
}

function Parts(explained: Explained) {
  const { kase } = useDesk();
  const { subject, condition, whyNot, play, needs, needsUndecided, neededFor, neededForUndecided } =
    explained;
  return (
    <div class="explanation">
      {subject.kind !== 'token' && <Verdict {...explained} />}
      <Part title="Why it cannot be reached" when={whyNot.length > 0}>
        {whyNot.map(({ message, hint }) => (
          <p class="message">
            {message} <span class="hint">{hint}</span>
          </p>
        ))}
      </Part>
      <Part title={subject.kind === 'card' ? 'Lock' : 'Evidence'} when={condition !== null}>
        <code>{condition}</code>
      </Part>
      <Part
        title={explained.par === 'undecided' ? 'Cheapest route found' : 'Cheapest route'}
        when={play !== null}
      >
        <Route steps={explained.route} />
        {play && play.length > 0 && (
          <StepThrough
            kase={kase.id}
            play={play}
            carried={explained.carried}
            title={`the cheapest route to ${subject.title}`}
            label="Step through this route"
          />
        )}
      </Part>
      <Part title="Every route needs" when={needs.length > 0}>
        <NameList names={needs} />
      </Part>
      <Part title="Undecided whether every route needs" when={needsUndecided.length > 0}>
        <NameList names={needsUndecided} />
      </Part>
      <Particulars {...explained} />
      <Doors {...explained} />
      <Relations title="Comes from" relations={explained.comesFrom} end={0} />
      <Relations title="Leads to" relations={explained.leadsTo} end={1} />
      <Part title="Needed for" when={neededFor.length + neededForUndecided.length > 0}>
        {[...neededFor, ...neededForUndecided].map((key) => (
          <p>
            <SubjectLink subject={key} />{' '}
            {neededForUndecided.includes(key) && <span class="badge warning">undecided</span>}
          </p>
        ))}
      </Part>
      {isSubjectKey(subject.key) && (
        <a href={linkTo({ view: 'graph', focus: subject.key })}>Show only its part of the graph</a>
      )}
    </div>
  );
}

function Verdict({ subject, reachable, par, hours }: Explained) {
  const [yes, no] = subject.kind === 'solution' ? ['Solvable', 'Unsolvable'] : ['Reachable', 'Unreachable'];
  const word = reachable ? yes : no;
  return (
    <dl class="figures">
      <Figure label="Verdict" value={reachable === 'undecided' ? 'Undecided' : word} />
      {par !== null && <Figure label={<Term of="par">Par</Term>} value={par} />}
      {hours && <Figure label="Earliest hour" value={hours.earliest ?? 'undecided'} />}
      {hours && <Figure label="Last hour" value={hours.last ?? 'undecided'} />}
    </dl>
  );
}

/** The hours show the waits, so the moves are numbered as in the graph. */
function Route({ steps }: { steps: RouteStep[] }) {
  const shown = steps.filter(
    ({ move }, index) => move !== null && (move !== 'wait' || index === steps.length - 1),
  );
  if (shown.length === 0) return <p>Players have it from the start.</p>;
  return (
    <ol class="route">
      {shown.map(({ move, hour, paid }) => {
        const [verb, id] = move?.split(' ') ?? [];
        const timed = id ? `at ${hour}, ${verb}` : `wait until ${hour}`;
        return (
          <li>
            <span class="hint">{hour === null ? verb : timed}</span> {id && <NameLink name={id} />}{' '}
            {paid > 0 && <span class="badge">pay {paid}</span>}
          </li>
        );
      })}
    </ol>
  );
}

function Doors({ reachable, shutBy, shutByUndecided }: Explained) {
  const { kase } = useDesk();
  return (
    <Part title="What can shut it" when={reachable === true}>
      {shutBy.map(({ reason, play, carried }) => (
        <>
          <p class="message">{reason}</p>
          <StepThrough kase={kase.id} play={play} carried={carried} title="a soft-lock" />
        </>
      ))}
      {shutByUndecided.length > 0 && (
        <p>Undecided: {shutByUndecided.map((move) => describeMove(kase, move)).join(', ')}.</p>
      )}
      {shutBy.length + shutByUndecided.length === 0 && (
        <p>
          No card can <Term of="soft-lock">soft-lock</Term> it.
        </p>
      )}
    </Part>
  );
}

function Relations({ title, relations, end }: { title: string; relations: Relation[]; end: 0 | 1 }) {
  return (
    <Part title={title} when={relations.length > 0}>
      <RelationList relations={relations} end={end} />
    </Part>
  );
}

function RelationList({ relations, end }: { relations: Relation[]; end: 0 | 1 }) {
  return (
    <ul class="relations">
      {relations.map(({ kind, key, name, when, isDead, onward = [] }) => (
        <li>
          <span class="hint">{LINK_WORDS[kind][end]}</span>{' '}
          {isSubjectKey(key) ? <SubjectLink subject={key} /> : name} <span class="hint">{when}</span>
          {isDead && <span class="badge">always discarded by then</span>}
          {onward.length > 0 && <RelationList relations={onward} end={end} />}
        </li>
      ))}
    </ul>
  );
}
