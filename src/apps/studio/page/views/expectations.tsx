// What the designer expects of the case, each with whether it is so.
import type { CaseSummary } from '../../../../check/report.js';
import { Icon } from '../../../player/parts/icon.js';
import { SourceLink, StepThrough } from '../parts.js';

export function Expectations({ summary: { id, expectations = [] } }: { summary: CaseSummary }) {
  if (expectations.length === 0) return null;
  return (
    <section class="panel" aria-label="Expectations">
      <h3>What you expect</h3>
      <ul class="rows">
        {expectations.map(({ written, met, play, carried, span }) => (
          <li class="buttons">
            <span class={met === true ? 'badge good' : 'badge error'}>
              <Icon name={met === true ? 'tick' : 'error'} />{' '}
              {met === 'undecided' ? 'Undecided' : met ? 'Met' : 'Not met'}
            </span>
            <code>{written}</code>
            {play && (
              <StepThrough kase={id} play={play} carried={carried} title={`a play for “${written}”`} />
            )}
            <SourceLink span={span} />
          </li>
        ))}
      </ul>
    </section>
  );
}
