// The players' table, with what only a designer needs: a way back and forth, and the prover's opinion.
import { useMemo, useState } from 'preact/hooks';
import type { Case } from '../../../../model/bundle.js';
import { logicOf } from '../../../../model/logic/index.js';
import { readPlaytest, replayPlaytest } from '../../../../parse/playtest.js';
import { replay, startGame } from '../../../../runtime/game.js';
import { downloadMoves } from '../../../player/parts/download.js';
import { Icon } from '../../../player/parts/icon.js';
import { Table } from '../../../player/table/table.js';
import { useBackend } from '../backend.js';
import { useDesk } from '../desk.js';
import { describeMove, plural, Tool } from '../parts.js';
import { type Play, seatOf, setPlay, visit } from '../plays.js';
import { useWatched } from '../watched.js';
import { type MovesFile, OpenMoves } from './open-moves.js';
import { Outlook } from './outlook.js';

const MOST_MOVES = 2000;

export function Playtest() {
  const { kase } = useDesk();
  const { live } = useBackend();
  const seat = useWatched(seatOf(kase.id));
  const play = seat.visiting ?? seat.own;
  const { moves } = play;
  const carried = useMemo(
    () => play.carried?.filter((fact) => logicOf(kase).carry.includes(fact)),
    [kase, play.carried],
  );
  const replayed = useMemo(() => replay(kase, moves, startGame(kase, carried)), [kase, moves, carried]);
  const fitting = replayed.state.moves.length;
  const shown = Math.min(play.shown, fitting);
  const onTable = useMemo(() => replayed.state.moves.slice(0, shown), [replayed, shown]);
  const [refusal, setRefusal] = useState('');

  const show = (count: number) => setPlay(kase.id, { ...play, shown: count });
  const replace = (all: string[]) => setPlay(kase.id, { carried, moves: all, shown: all.length });
  // Taking a move back, or making the one that comes next anyway, keeps the rest of the play.
  const onMoves = (all: string[]) =>
    all.every((move, index) => move === replayed.state.moves[index]) ? show(all.length) : replace(all);
  const open = ([file]: MovesFile[]) => {
    const others = live.value.draft?.cases.map(({ model }) => model) ?? [];
    const games = file ? gamesIn(file, [kase, ...others]) : [];
    const found = games.find((one) => one.kase.id === kase.id) ?? games[0];
    setRefusal(found ? '' : `${file?.name} holds no moves of this case. Your game is as it was.`);
    const all = found?.game.moves.slice(0, MOST_MOVES) ?? [];
    if (found)
      visit(found.kase.id, { moves: all, shown: all.length, carried: found.start.carried }, file?.name ?? '');
  };

  return (
    <div class="playtest">
      <div class="transport">
        <Tool icon="first" label="Back to the start" disabled={shown === 0} onClick={() => show(0)} />
        <Tool icon="back" label="Previous move" disabled={shown === 0} onClick={() => show(shown - 1)} />
        <Tool icon="forward" label="Next move" disabled={shown === fitting} onClick={() => show(shown + 1)} />
        <Tool
          icon="last"
          label="On to the last move"
          disabled={shown === fitting}
          onClick={() => show(fitting)}
        />
        <select aria-label="Move" value={shown} onChange={(event) => show(Number(event.currentTarget.value))}>
          <option value={0}>Start{moves.length > 0 && ` of ${plural(moves.length, 'move')}`}</option>
          {moves.map((move, index) => (
            <option value={index + 1} disabled={index >= fitting}>
              {index + 1} of {moves.length}: {describeMove(kase, move)}
            </option>
          ))}
        </select>
        <Outlook moves={onTable} carried={carried} />
        <span class="buttons">
          <OpenMoves label="Open moves" onFiles={open} />
          <button
            type="button"
            class="small"
            disabled={moves.length === 0}
            onClick={() => downloadMoves(kase, moves, carried)}
          >
            <Icon name="download" /> Export the moves
          </button>
          <button type="button" class="small" disabled={moves.length === 0} onClick={() => replace([])}>
            <Icon name="restart" /> Start a new play
          </button>
        </span>
        <Inheritance play={play} />
      </div>
      <div role="alert">
        <WhoseGame />
        {refusal && <p class="notice warning">{refusal}</p>}
        {!replayed.ok && (
          <p class="notice warning">
            <span>
              <strong>
                Move {replayed.index + 1} no longer fits: {describeMove(kase, replayed.move)}.
              </strong>{' '}
              {replayed.message} The table stops just before it.
            </span>
            <button type="button" class="small" onClick={() => replace(replayed.state.moves)}>
              Drop the moves from there on
            </button>
          </p>
        )}
      </div>
      <Table
        kase={kase}
        moves={onTable}
        carried={carried}
        onMoves={onMoves}
        storageKey={`studio/${kase.id}/${seat.visiting ? 'visit' : 'table'}`}
      />
    </div>
  );
}

/** A file of which not even the first line looks like a move is some other kind of file. */
function gamesIn({ text }: MovesFile, cases: Case[]) {
  const games = readPlaytest(text).filter(({ moves: [first = ''] }) =>
    /^(?:read|choose|wait|finish|enter|combine|miss)\b/i.test(first),
  );
  return replayPlaytest(cases, games);
}

function WhoseGame() {
  const seat = seatOf(useDesk().kase.id);
  const { own, former, visiting } = useWatched(seat);
  if (visiting) {
    return (
      <p class="notice note">
        <span>
          You are looking at <strong>{visiting.title}</strong>. Your own game is kept.
        </span>
        <button type="button" class="small" onClick={() => seat.set({ own, former })}>
          Back to my game
        </button>
      </p>
    );
  }
  if (!former) return null;
  return (
    <p class="notice note">
      <span>Your game before this one had {plural(former.moves.length, 'move')}.</span>
      <button
        type="button"
        class="small"
        onClick={() => seat.set({ own: former, former: own.moves.length > 0 ? own : undefined })}
      >
        Bring it back
      </button>
      <button type="button" class="small quiet" onClick={() => seat.set({ own })}>
        Forget it
      </button>
    </p>
  );
}

/** In a campaign, a later case can be tried with whatever players bring to it. */
function Inheritance({ play }: { play: Play }) {
  const { kase } = useDesk();
  const { carried = [] } = play;
  const facts = kase.place > 1 ? logicOf(kase).carry : [];
  const toggle = (fact: string) =>
    setPlay(kase.id, {
      ...play,
      carried: carried.includes(fact) ? carried.filter((one) => one !== fact) : [...carried, fact],
    });
  if (facts.length === 0) return null;
  return (
    <p class="buttons inheritance">
      <span class="hint">Known from earlier cases:</span>
      {facts.map((fact) => (
        <label class="buttons">
          <input type="checkbox" checked={carried.includes(fact)} onChange={() => toggle(fact)} /> {fact}
        </label>
      ))}
    </p>
  );
}
