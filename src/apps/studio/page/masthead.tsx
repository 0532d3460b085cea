import { useContext } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { Icon } from '../../player/parts/icon.js';
import { ThemeSwitch } from '../../player/parts/theme.js';
import { EditingContext } from './editing/editing.js';
import { EditingTools } from './editing/tools.js';
import { caseName, currentProof, type Live, problemsOf } from './live.js';
import { plural, SourceLink } from './parts.js';
import { go, linkTo, NO_INSPECTOR, useRoute } from './route.js';
import { MEANINGS } from './terms.js';

const MOST_ERRORS_OVER_A_VIEW = 3;

export function Masthead({ live, kase }: { live: Live; kase: Case | undefined }) {
  const editing = useContext(EditingContext);
  const route = useRoute();
  const ids = live.draft?.caseIds ?? [];
  return (
    <header class="masthead">
      {editing?.home.hasShelf ? (
        <a class="brand" href={location.pathname} title="Your cases">
          Casewright
        </a>
      ) : (
        <span class="brand wide-only">Casewright</span>
      )}
      <h1 dir="auto">{ids.length > 1 ? live.draft?.title : kase?.title}</h1>
      {ids.length > 1 && (
        <select
          aria-label="Case"
          value={kase?.id ?? route.case}
          onChange={(event) => go({ ...NO_INSPECTOR, focus: undefined, case: event.currentTarget.value })}
        >
          {ids.map((id, index) => (
            <option value={id}>
              {index + 1}. {caseName(live, id)}
            </option>
          ))}
        </select>
      )}
      <LanguageSwitch live={live} />
      <span role="status">
        <Standing live={live} />
      </span>
      <div class="buttons">
        {editing && <EditingTools />}
        <ThemeSwitch label="Switch between light and dark" />
      </div>
    </header>
  );
}

function LanguageSwitch({ live }: { live: Live }) {
  const { language = '' } = useRoute();
  const [first] = live.draft?.cases ?? [];
  const others = Object.keys(first?.translations ?? {});
  if (others.length === 0) return null;
  const nameOf = (code: string) => new Intl.DisplayNames(code, { type: 'language' }).of(code);
  return (
    <select
      aria-label="Language of the cards"
      value={others.includes(language) ? language : ''}
      onChange={(event) => go({ language: event.currentTarget.value || undefined })}
    >
      <option value="">{nameOf(first?.model.language ?? 'en')}</option>
      {others.map((code) => (
        <option value={code}>{nameOf(code)}</option>
      ))}
    </select>
  );
}

function Standing({ live }: { live: Live }) {
  const proof = currentProof(live);
  const toProblems = linkTo({ view: 'problems' });
  if (live.draft?.failure || proof?.failure) return <span class="badge error">Not checked</span>;
  if (!proof && !live.draft?.errors.length) return <span class="badge busy">Proving</span>;
  for (const severity of ['error', 'warning'] as const) {
    const amount = problemsOf(live).filter((one) => one.severity === severity).length;
    if (amount === 0) continue;
    return (
      <a class={`badge ${severity}`} href={toProblems}>
        <Icon name={severity} /> {plural(amount, severity)}
      </a>
    );
  }
  // An `allow` can silence the warning, but that proves nothing.
  if (proof?.summaries.some(({ undecided }) => undecided > 0)) {
    return (
      <a class="badge" href={toProblems} title={MEANINGS.undecided}>
        Partly undecided
      </a>
    );
  }
  return (
    <a class="badge good" href={toProblems} title={MEANINGS.proved}>
      <Icon name="tick" /> Proved
    </a>
  );
}

/** Says, below whichever view is open, why that view may not show the files as they are. */
export function Trouble({ live, listErrors }: { live: Live; listErrors: boolean }) {
  const { errors = [], cases = [], caseIds = [] } = live.draft ?? {};
  const failure = live.failure ?? live.draft?.failure ?? currentProof(live)?.failure;
  return (
    <div class="trouble" role="alert">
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
                {caseIds.length > 1 && error.case && <strong>{caseName(live, error.case)}: </strong>}
                <SourceLink span={error} /> {error.message} <span class="hint">{error.hint}</span>
              </p>
            ))}
        </div>
      )}
    </div>
  );
}
