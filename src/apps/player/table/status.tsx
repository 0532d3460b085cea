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
  play(move: string): void;
  onSeat(players: number): void;
  onUndo(): void;
}

export function Status({ kase, position, play, onSeat, onUndo }: StatusProps) {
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
            {view.hours.map((hour) => (
              <span class="hour" aria-current={hour === view.hour ? 'time' : undefined}>
                {hour}
              </span>
            ))}
          </Gauge>
        )}
        {view.hour !== null && <Gauge label={say('screenDiscs')}>{view.discs}</Gauge>}
        {view.marks.length > 0 && (
          <Gauge label={say('screenMarks')}>
            {view.marks.map((mark) => (
              <span class="mark">{mark}</span>
            ))}
          </Gauge>
        )}
        {view.accusation && (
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
      <div class="buttons">
        <button type="button" disabled={fresh} onClick={onUndo}>
          <Icon name="undo" /> {say('screenUndo')}
        </button>
        {!view.over && (
          <button type="button" disabled={!view.moves.includes('finish')} onClick={() => play('finish')}>
            {say('screenFinish')}
          </button>
        )}
        {!view.over && view.hour !== null && (
          <button
            type="button"
            class="primary"
            disabled={!view.moves.includes('wait')}
            onClick={() => play('wait')}
          >
            {say('screenWait')}
          </button>
        )}
      </div>
    </div>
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
