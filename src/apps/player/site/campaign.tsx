// The table of a site, with its cases in playing order.
import { say, type WordKey } from '../../../model/words.js';
import type { TableContents } from '../../../output/site/contents.js';
import { downloadMoves } from '../parts/download.js';
import { Icon, type IconName } from '../parts/icon.js';
import { SettingContext, useSay } from '../parts/setting.js';
import { ThemeSwitch } from '../parts/theme.js';
import { Table } from '../table/table.js';
import { type Game, isOpen, useGames, useShown } from './progress.js';

export function Campaign({ id, title, cases }: TableContents) {
  const { games, kept, setMoves } = useGames(id, cases);
  const [shown, show] = useShown(id, games);
  const game = games[shown];
  if (!game) return null;
  const { kase, moves, misfit } = game;
  const restart = () => confirm(say(kase, 'screenRestartSure')) && setMoves(kase, []);
  const onward = shown + 1 < games.length && (
    <button type="button" class="primary onward" onClick={() => show(shown + 1)}>
      {say(kase, 'screenNextCase')} <Icon name="arrow" />
    </button>
  );

  return (
    <SettingContext.Provider value={{ words: kase.words, root: '' }}>
      <div class="site">
        <header class="masthead">
          <h1 dir="auto">{title}</h1>
          {games.length > 1 && <CaseList games={games} shown={shown} show={show} />}
          <div class="buttons">
            <Tool icon="download" word="screenExport" onClick={() => downloadMoves(kase, moves)} />
            <Tool icon="restart" word="screenRestart" onClick={restart} />
            <ThemeSwitch label={say(kase, 'screenTheme')} />
          </div>
        </header>
        <div role="alert">
          {misfit && <p class="notice warning">{say(kase, 'screenChanged', { number: misfit })}</p>}
          {!kept && <p class="notice warning">{say(kase, 'screenNotSaved')}</p>}
        </div>
        <main>
          <Table
            key={kase.id}
            kase={kase}
            moves={moves}
            onMoves={(all) => setMoves(kase, all)}
            afterwards={onward}
          />
        </main>
      </div>
    </SettingContext.Provider>
  );
}

function Tool({ icon, word, onClick }: { icon: IconName; word: WordKey; onClick(): void }) {
  const label = useSay()(word);
  return (
    <button type="button" class="quiet" aria-label={label} onClick={onClick}>
      <Icon name={icon} /> <span class="wide-only">{label}</span>
    </button>
  );
}

function CaseList({ games, shown, show }: { games: Game[]; shown: number; show(index: number): void }) {
  return (
    <nav class="segments">
      {games.map(({ kase, closed }, index) => (
        <button
          type="button"
          aria-pressed={index === shown}
          disabled={!isOpen(games, index)}
          onClick={() => show(index)}
        >
          {closed && <Icon name="tick" />}
          {!isOpen(games, index) && <Icon name="lock" />}
          {say(kase, 'screenCase', { number: kase.place })}
        </button>
      ))}
    </nav>
  );
}
