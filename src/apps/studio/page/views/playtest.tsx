// The players' table, with what only a designer needs: a way back and forth, and the prover's opinion.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { replay } from '../../../../runtime/game.js';
import { downloadMoves } from '../../../player/parts/download.js';
import { Table } from '../../../player/table/table.js';
import { useDesk } from '../desk.js';
import { describeMove, Tool } from '../parts.js';
import { type Play, playEvents, playOf, setPlay } from '../plays.js';
import { OpenMoves } from './open-moves.js';
import { Outlook } from './outlook.js';

function usePlay(kase: string): Play {
  const [play, update] = useState(() => playOf(kase));
  useLayoutEffect(() => {
    const follow = () => update(playOf(kase));
    playEvents.addEventListener('change', follow);
    return () => playEvents.removeEventListener('change', follow);
  }, [kase]);
  return play;
}

export function Playtest() {
  const { kase } = useDesk();
  const { moves, shown: wanted } = usePlay(kase.id);
  const replayed = useMemo(() => replay(kase, moves), [kase, moves]);
  const fitting = replayed.state.moves.length;
  const shown = Math.min(wanted, fitting);
  const onTable = useMemo(() => replayed.state.moves.slice(0, shown), [replayed, shown]);

  const show = (count: number) => setPlay(kase.id, { moves, shown: count });
  const replace = (all: string[]) => setPlay(kase.id, { moves: all, shown: all.length });
  // Making the move that comes next anyway keeps the rest of the play.
  const onMoves = (all: string[]) =>
    all.length > shown && all.every((move, index) => move === moves[index]) ? show(all.length) : replace(all);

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
          <option value={0}>Start{moves.length > 0 && ` of ${moves.length} moves`}</option>
          {moves.map((move, index) => (
            <option value={index + 1} disabled={index >= fitting}>
              {index + 1} of {moves.length}: {describeMove(kase, move)}
            </option>
          ))}
        </select>
        <Outlook moves={onTable} />
        <OpenMoves onMoves={replace} />
        <Tool
          icon="download"
          label="Export the moves"
          disabled={fitting === 0}
          onClick={() => downloadMoves(kase, replayed.state.moves)}
        />
        <Tool
          icon="restart"
          label="Start a new play"
          disabled={moves.length === 0}
          onClick={() => replace([])}
        />
      </div>
      <div role="alert">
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
      <Table kase={kase} moves={onTable} onMoves={onMoves} />
    </div>
  );
}
