import type { ComponentChildren } from 'preact';
import type { Case } from '../../../model/bundle.js';
import { mostPlayers } from '../../../runtime/game.js';
import { countTo } from '../parts/group.js';
import { Icon } from '../parts/icon.js';
import { useSay } from '../parts/setting.js';
import type { Position } from './position.js';

interface StatusProps {
  kase: Case;
  position: Position;
  onSeat(players: number): void;
  onUndo(): void;
}

export function Status({ kase, position, onSeat, onUndo }: StatusProps) {
  const say = useSay();
  const { view, fresh } = position;
  return (
    <div class="status">
      <dl>
        {view.actions !== null && (
          <Gauge label={say('screenActions')}>
            <Icon name="hourglass" /> {view.actions}
          </Gauge>
        )}
        {view.hour !== null && (
          <Gauge label={say('screenHour')}>
            {view.hours.map((hour, index) => (
              <span class="hour" aria-current={hour === view.hour ? 'time' : undefined}>
                {view.hourLabels?.[index] ?? hour}
              </span>
            ))}
          </Gauge>
        )}
        {view.hour !== null && !view.over && <Gauge label={say('screenDiscs')}>{view.discs}</Gauge>}
        {view.tokens?.map(({ title, count }) => (
          <Gauge label={title}>
            <Icon name="token" /> {count}
          </Gauge>
        ))}
        {!view.over && <Marks label={say('screenMarks')} marks={view.marks} />}
        <Marks label={say('screenRemembered')} marks={view.packMarks ?? []} />
        {view.accusation && view.accusation.outcome !== 'gave-up' && (
          <Gauge label={say('screenStars')}>
            <Icon name="star" /> {view.accusation.stars}
          </Gauge>
        )}
        {fresh && (
          <Gauge label={say('screenPlayers')}>
            <select
              aria-label={say('screenPlayers')}
              value={view.players}
              onChange={(event) => onSeat(Number(event.currentTarget.value))}
            >
              {countTo(mostPlayers(kase)).map((count) => (
                <option value={count}>{count}</option>
              ))}
            </select>
          </Gauge>
        )}
        {!fresh && !view.over && view.players > 1 && (
          <Gauge label={say('screenTurn')}>{say('screenPlayer', { number: view.turn })}</Gauge>
        )}
      </dl>
      <button type="button" class="quiet" disabled={fresh} onClick={onUndo}>
        <Icon name="undo" /> {say('screenUndo')}
      </button>
    </div>
  );
}

function Marks({ label, marks }: { label: string; marks: (number | string)[] }) {
  if (marks.length === 0) return null;
  return (
    <Gauge label={label}>
      {marks.map((mark) => (
        <span class="mark">{mark}</span>
      ))}
    </Gauge>
  );
}

function Gauge({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="gauge">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
