// The table of a site, with its cases in playing order.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { say } from '../../../model/words.js';
import { sealedCode } from '../../../output/site/codes.js';
import type { TableContents } from '../../../output/site/contents.js';
import { writePlaytest } from '../../../parse/playtest.js';
import { Confirm } from '../parts/dialog.js';
import { downloadText } from '../parts/download.js';
import { Icon } from '../parts/icon.js';
import { SettingContext } from '../parts/setting.js';
import { recall, remember } from '../parts/storage.js';
import { Table } from '../table/table.js';
import {
  type Game,
  isOpen,
  keepMoves,
  keepNote,
  loadGames,
  notesOf,
  playtestOf,
  startAgain,
} from './games.js';
import { useEdition } from './language.js';
import { Masthead } from './masthead.js';
import { MisfitDialog } from './misfit.js';
import { Notices } from './notices.js';
import { Overview } from './overview.js';
import { lap } from './stopwatch.js';

/** The games as the browser holds them, and what to call once they have been changed there. */
function useGames(site: string, cases: Case[]): [Game[], () => void] {
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  const games = useMemo(() => loadGames(site, cases), [cases, changes]);
  useEffect(() => {
    // Otherwise a second tab, or a page that Back has woken, would write an older game over this one.
    addEventListener('storage', reload);
    addEventListener('pageshow', reload);
  }, []);
  return [games, reload];
}

/** The case that was last on the table or, if that is no longer open, the first that is not closed. */
function caseToShow(site: string, games: Game[]): number {
  const last = games.findIndex(({ kase }) => kase.id === recall(`${site}/shown`));
  if (last < 0) return 0;
  return isOpen(games, last) ? last : games.findIndex(({ closed }) => !closed);
}

export function Campaign({ id, editions }: TableContents) {
  const [{ title, cases }, languageSwitch] = useEdition(editions);
  const [games, reload] = useGames(id, cases);
  const [shown, setShown] = useState(() => caseToShow(id, games));
  const [isOverview, setOverview] = useState(false);
  const [isRestarting, setRestarting] = useState(false);
  const [explained, explain] = useState(() => games.findIndex(({ misfit }) => misfit));
  const game = games[shown];
  if (!game) return null;
  const { kase, state } = game;
  const isPack = games.length > 1;
  const broken = games[explained];

  const changing = (change: () => void) => {
    change();
    reload();
  };
  const exportAll = () => downloadText(`${id}-moves.txt`, writePlaytest(playtestOf(games)));
  function show(index: number): void {
    remember(`${id}/shown`, games[index]?.kase.id);
    setShown(index);
    setOverview(false);
  }
  function letGo(one: Game): void {
    changing(() => keepMoves(one, one.state.moves, 0));
    explain(-1);
  }
  const onMoves = (moves: string[]) =>
    game.misfit ? explain(shown) : changing(() => keepMoves(game, moves, lap()));

  const overviewTool = { icon: 'grid', word: 'screenOverview', onClick: () => setOverview(true) } as const;
  const exportTool = { icon: 'download', word: 'screenExport', onClick: exportAll } as const;
  const restartTool = { icon: 'restart', word: 'screenRestart', onClick: () => setRestarting(true) } as const;
  const nextTool = { icon: 'arrow', word: 'screenNextCase', onClick: () => show(shown + 1) } as const;
  const onward = shown + 1 < games.length ? nextTool : isPack ? overviewTool : exportTool;

  return (
    <SettingContext.Provider value={{ words: kase.words, language: kase.language, root: '' }}>
      <div class="site steady">
        <Masthead
          title={title}
          place={isPack && !isOverview ? say(kase, 'screenCase', { number: kase.place }) : undefined}
          tools={[...(isPack ? [overviewTool] : []), exportTool, ...(isOverview ? [] : [restartTool])]}
        >
          {languageSwitch}
        </Masthead>
        <main>
          <Notices games={games} onExplain={explain} />
          {isOverview ? (
            <Overview games={games} onShow={show} onExport={exportAll} />
          ) : (
            <Table
              key={kase.id}
              kase={kase}
              moves={state.moves}
              carried={state.carried}
              budget={state.budget}
              onMoves={onMoves}
              storageKey={game.key}
              notes={{
                texts: notesOf(game),
                write: (card, text) => changing(() => keepNote(game, card, text)),
              }}
              seal={(code) => sealedCode(kase.id, code)}
              afterwards={
                <button type="button" class="primary" onClick={onward.onClick}>
                  {say(kase, onward.word)} <Icon name={onward.icon} />
                </button>
              }
            />
          )}
        </main>
        {broken?.misfit && (
          <MisfitDialog
            game={broken}
            onExport={exportAll}
            onLetGo={() => letGo(broken)}
            onClose={() => explain(-1)}
          />
        )}
        {isRestarting && (
          <Confirm
            deed={say(kase, 'screenRestart')}
            question={say(kase, 'screenRestartSure')}
            onDo={() => changing(() => startAgain(game))}
            onClose={() => setRestarting(false)}
          />
        )}
      </div>
    </SettingContext.Provider>
  );
}
