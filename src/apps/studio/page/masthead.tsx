import type { Case } from '../../../model/bundle.js';
import { Icon } from '../../player/parts/icon.js';
import { ThemeSwitch } from '../../player/parts/theme.js';
import { currentProof, type Live, problemsOf } from './live.js';
import { plural, SourceLink } from './parts.js';
import { go, linkTo, NO_INSPECTOR } from './route.js';

const MOST_ERRORS_OVER_A_VIEW = 3;

export function Masthead({ live, kase }: { live: Live; kase: Case | undefined }) {
  const cases = live.draft?.cases ?? [];
  return (
    <header class="masthead">
      <span class="brand wide-only">Casewright</span>
      <h1 dir="auto">{cases.length > 1 ? live.draft?.title : kase?.title}</h1>
      {cases.length > 1 && (
        <select
          aria-label="Case"
          value={kase?.id}
          onChange={(event) => go({ ...NO_INSPECTOR, focus: undefined, case: event.currentTarget.value })}
        >
          {cases.map(({ model }) => (
            <option value={model.id}>
              {model.place}. {model.title}
            </option>
          ))}
        </select>
      )}
      <div class="buttons">
        <span role="status">
          <Standing live={live} />
        </span>
        <ThemeSwitch label="Switch between light and dark" />
      </div>
    </header>
  );
}

function Standing({ live }: { live: Live }) {
  const proof = currentProof(live);
  if (live.draft?.failure || proof?.failure) return <span class="badge error">Not checked</span>;
  if (!proof) return <span class="badge busy">Proving</span>;
  for (const severity of ['error', 'warning'] as const) {
    const amount = problemsOf(live).filter((one) => one.severity === severity).length;
    if (amount === 0) continue;
    return (
      <a class={`badge ${severity}`} href={linkTo({ view: 'problems' })}>
        <Icon name={severity} /> {plural(amount, severity)}
      </a>
    );
  }
  // An `allow` can silence the warning, but that proves nothing.
  if (proof.summaries.some(({ undecided }) => undecided > 0))
    return <span class="badge">Partly undecided</span>;
  return (
    <span class="badge good">
      <Icon name="tick" /> Proved
    </span>
  );
}

interface TroubleProps {
  live: Live;
  connected: boolean;
  /** False where the view lists them itself. */
  listErrors: boolean;
}

/** Says, over whichever view is open, why that view may not show the files as they are. */
export function Trouble({ live, connected, listErrors }: TroubleProps) {
  const { errors = [], cases = [] } = live.draft ?? {};
  const failure = live.draft?.failure ?? currentProof(live)?.failure;
  return (
    <div class="trouble" role="alert">
      {!connected && (
        <p class="notice warning">
          The studio has stopped. Run “casewright dev” again, and this page goes on.
        </p>
      )}
      {failure && <p class="notice error">{failure}</p>}
      {errors.length > 0 && (
        <div class="notice error broken">
          <strong>
            The files have {plural(errors.length, 'error')}.{' '}
            {cases.some(({ stale }) => stale) && 'You see the last version that compiled.'}
          </strong>
          {listErrors &&
            errors.slice(0, MOST_ERRORS_OVER_A_VIEW).map((error) => (
              <p>
                <SourceLink span={error} /> {error.message} <span class="hint">{error.hint}</span>
              </p>
            ))}
        </div>
      )}
    </div>
  );
}
