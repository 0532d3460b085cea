// Every case of a pack with its result.
import { playerView } from '../../../runtime/view.js';
import { Icon } from '../parts/icon.js';
import { type Say, useSay } from '../parts/setting.js';
import { hasBegun } from '../table/position.js';
import { resultLines } from '../table/result.js';
import { type Game, isOpen } from './games.js';

interface OverviewProps {
  games: Game[];
  onShow(index: number): void;
  onExport(): void;
}

function progressOf({ kase, state, stored, closed }: Game, say: Say): string[] {
  if (!hasBegun(stored.save.moves)) return [say('screenWaiting')];
  const minutes = Math.round((stored.seconds.at(-1) ?? 0) / 60);
  const result = closed ? resultLines(playerView(kase, state), say) : [say('screenPlaying')];
  return minutes > 0 ? [...result, say('screenMinutes', { count: minutes })] : result;
}

export function Overview({ games, onShow, onExport }: OverviewProps) {
  const say = useSay();
  return (
    <section class="overview" aria-label={say('screenOverview')}>
      <h2>{say('screenOverview')}</h2>
      {games.map((game, index) => (
        <button
          type="button"
          style={{ '--case': game.kase.colour }}
          disabled={!isOpen(games, index)}
          onClick={() => onShow(index)}
        >
          <span>
            <span class="eyebrow">{say('screenCase', { number: game.kase.place })}</span>
            {isOpen(games, index) && <strong dir="auto">{game.kase.title}</strong>}
            <span>{progressOf(game, say).join(' · ')}</span>
          </span>
          <Icon name={isOpen(games, index) ? 'forward' : 'lock'} />
        </button>
      ))}
      <p>{say('screenSendIn')}</p>
      <button type="button" class="primary" onClick={onExport}>
        <Icon name="download" /> {say('screenExport')}
      </button>
    </section>
  );
}
