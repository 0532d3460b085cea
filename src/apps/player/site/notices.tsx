import { Icon } from '../parts/icon.js';
import { useSay } from '../parts/setting.js';
import { isAllKept } from '../parts/storage.js';
import type { Game } from './games.js';

/** They stand outside all that scrolls, so they are always in sight. */
export function Notices({ games, onExplain }: { games: Game[]; onExplain(index: number): void }) {
  const say = useSay();
  return (
    <div role="alert">
      {games.map(
        ({ kase, misfit }, index) =>
          misfit && (
            <p class="notice warning">
              <span>
                {games.length > 1 && `${kase.title}: `}
                {say('screenChanged', { number: misfit.index + 1 })}
              </span>
              <button type="button" onClick={() => onExplain(index)}>
                {say('screenMisfitMore')}
              </button>
            </p>
          ),
      )}
      {!isAllKept() && (
        <p class="notice error">
          <Icon name="warning" /> <span>{say('screenNotSaved')}</span>
        </p>
      )}
    </div>
  );
}
