// The players' table, with what only a designer needs: a way back and forth, and the prover's opinion.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Case } from '../../../../model/bundle.js';
import { logicOf } from '../../../../model/logic/index.js';
import { readPlaytest, replayPlaytest } from '../../../../parse/playtest.js';
import { downloadMoves } from '../../../player/parts/download.js';
import { Icon } from '../../../player/parts/icon.js';
import { Table } from '../../../player/table/table.js';
import { useBackend } from '../backend.js';
import { useDesk } from '../desk.js';
import { describeMove, plural, Tool } from '../parts.js';
import { type Play, playOf, replayNow, seatOf, setPlay, visit } from '../plays.js';
import { useWatched } from '../watched.js';
import { type MovesFile, OpenMoves } from './open-moves.js';
import { Outlook } from './outlook.js';

const MOST_MOVES = 2000;
/** A file of which not even the first line looks like a move is some other kind of file. */
const BEGINS_A_GAME = /^(?:players|read|choose|wait|finish|enter|combine|miss)\b/i;

export function Playtest() {
  const { kase } = useDesk();
  const { live } = useBackend();
  const seat = useWatched(seatOf(kase.id));
  const play = seat.visiting ?? seat.own;
  const { moves, seen } = play;
  const carried = useMemo(
    () => (play.carried ?? []).filter((fact) => logicOf(kase).carry.includes(fact)),
    [kase, play.carried],
  );
  const replayed = useMemo(() => replayNow(kase, play, carried), [kase, moves, seen, carried]);
  const fitting = replayed.state.moves;
  const shown = Math.min(play.shown, fitting.length);
  const onTable = useMemo(() => fitting.slice(0, shown), [fitting, shown]);
  const [refusal, setRefusal] = useState('');
  useLayoutEffect(() => setRefusal(''), [play]);

  const show = (count: number) => setPlay(kase.id, { ...play, shown: count });
  const replace = (all: string[]) => setPlay(kase.id, playOf(kase, all, carried));
  // Taking a move back, or making the one that comes next anyway, keeps the rest of the play.
  const onMoves = (all: string[]) =>
    all.every((move, index) => move === fitting[index]) ? show(all.length) : replace(all);
  function open(file: MovesFile): void {
    const others = live.value.draft?.cases.map(({ model }) => model) ?? [];
    if (!visitFile(file, kase, others))
      setRefusal(`${file.name} holds no moves of this case. Your game is as it was.`);
  }

  return (
    <div class="playtest">
      <div class="transport">
        <Steps fitting={fitting} refused={moves.slice(fitting.length)} shown={shown} onShow={show} />
        <span class="buttons">
          <OpenMoves label="Open moves" onFiles={([file]) => file && open(file)} />
          <button
            type="button"
            class="small"
            disabled={moves.length === 0}
            onClick={() => downloadMoves(kase, { ...play, carried })}
          >
            <Icon name="download" /> Export the moves
          </button>
          <button type="button" class="small" disabled={moves.length === 0} onClick={() => replace([])}>
            <Icon name="restart" /> New play
          </button>
        </span>
        <Outlook moves={onTable} carried={carried} />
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
            <button type="button" class="small" onClick={() => replace(fitting)}>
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

interface StepsProps {
  fitting: string[];
  /** The moves from the first that no longer fits. */
  refused: string[];
  shown: number;
  onShow(count: number): void;
}

function Steps({ fitting, refused, shown, onShow }: StepsProps) {
  const { kase } = useDesk();
  const moves = [...fitting, ...refused];
  const to = (count: number) => ({
    disabled: count === shown || count < 0 || count > fitting.length,
    onClick: () => onShow(count),
  });
  return (
    <>
      <Tool icon="first" word="Start" label="Back to the start" {...to(0)} />
      <Tool icon="back" word="Previous" label="Previous move" {...to(shown - 1)} />
      <Tool icon="forward" word="Next" label="Next move" {...to(shown + 1)} />
      <Tool icon="last" word="Last" label="On to the last move" {...to(fitting.length)} />
      <select aria-label="Move" value={shown} onChange={(event) => onShow(Number(event.currentTarget.value))}>
        <option value={0}>Start{moves.length > 0 && ` of ${plural(moves.length, 'move')}`}</option>
        {moves.map((move, index) => (
          <option value={index + 1} disabled={index >= fitting.length}>
            {index + 1} of {moves.length}: {describeMove(kase, move)}
          </option>
        ))}
      </select>
    </>
  );
}

/** Lays out the file's game of this case, or else of another in the pack. False if it holds neither. */
function visitFile({ name, text }: MovesFile, open: Case, others: Case[]): boolean {
  const written = readPlaytest(text).filter(({ moves }) => BEGINS_A_GAME.test(moves[0] ?? ''));
  const games = replayPlaytest([open, ...others], written);
  const found = games.find(({ kase }) => kase === open) ?? games[0];
  if (!found) return false;
  const { kase, game, start } = found;
  const moves = game.moves.slice(0, MOST_MOVES);
  visit(kase.id, { moves, shown: moves.length, carried: start.carried, seen: game.seen }, name);
  return true;
}

function WhoseGame() {
  const { kase } = useDesk();
  const seat = seatOf(kase.id);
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
  if (former.length === 0) return null;
  return (
    <p class="notice note">
      <span>Bring back an earlier game:</span>
      {former.map((play) => (
        <button
          type="button"
          class="small"
          title={`It ends with: ${describeMove(kase, play.moves.at(-1) ?? '')}`}
          onClick={() => setPlay(kase.id, play)}
        >
          {plural(play.moves.length, 'move')}
        </button>
      ))}
      <button type="button" class="small quiet" onClick={() => seat.set({ own, former: [] })}>
        Forget {former.length > 1 ? 'them' : 'it'}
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
