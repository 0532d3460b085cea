// The playtest table, shared by the studio and the site. Its only state that matters is the list of moves.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Block, Case } from '../../../model/bundle.js';
import { replay, step } from '../../../runtime/game.js';
import { Dressed } from '../parts/look.js';
import { useSay } from '../parts/setting.js';
import { steadyTaps } from '../parts/taps.js';
import { Accusation } from './accusation.js';
import { useAttention } from './attention.js';
import type { Controls, Notes } from './controls.js';
import { Hand } from './hand.js';
import { isTimeToEnd, NextStep } from './next-step.js';
import { Choice, Piles } from './piles.js';
import { keyOf, positionAfter, stageOf, withoutLastMove } from './position.js';
import { Questions, takeSheetBack } from './questions.js';
import { Status } from './status.js';

interface TableProps {
  kase: Case;
  /** All of them must be legal. */
  moves: string[];
  onMoves(moves: string[]): void;
  /** The ids of the facts that the players bring from earlier cases. */
  carried?: string[];
  /** The actions of a game that was finished before the case's budget changed. */
  budget?: number;
  /** Buttons that are shown once the case is closed. */
  afterwards?: ComponentChildren;
  /** Under which the browser keeps sheets that are not yet handed in. */
  storageKey?: string;
  /** With these, players can leave a note on a card. */
  notes?: Notes;
  /** What to enter for a typed code, where the case does not hold its codes in the clear. */
  seal?(code: string): string;
}

export function Table(props: TableProps) {
  const { kase, moves, onMoves, carried, budget, afterwards, notes } = props;
  const { storageKey = `table/${kase.id}`, seal = (code: string) => code } = props;
  const say = useSay();
  const position = useMemo(
    () => positionAfter(kase, moves, { carried, budget }),
    [kase, moves, String(carried), budget],
  );
  const { view, state, key } = position;
  const { hand, spread, pane, picked, attend } = useAttention(position);
  const [miss, setMiss] = useState<{ key: string; reply?: Block[] }>();
  useEffect(steadyTaps, []);

  const controls: Controls = {
    play: (...more) => onMoves(replay(kase, more, state).state.moves),
    lookUp(move) {
      const stepped = step(kase, state, move);
      if (!stepped.ok) return stepped;
      setMiss({ key: keyOf(stepped.state.moves), reply: stepped.miss });
      onMoves(stepped.state.moves);
    },
    pickUp: (card) => attend({ key, pane: 'hand', picked: card.visible.number }),
  };

  function undo(): void {
    const earlier = withoutLastMove(state.moves);
    takeSheetBack(storageKey, kase, state);
    attend({ key: keyOf(earlier), pane: 'spread' });
    onMoves(earlier);
  }

  const stage = stageOf(view);
  const parts = { view, controls };
  return (
    <Dressed kase={kase}>
      <div class="table-frame steady" lang={kase.language}>
        <div class={`table showing-${pane}`}>
          <Status
            kase={kase}
            position={position}
            onSeat={(players) => onMoves(players > 1 ? [`players ${players}`] : [])}
            onUndo={undo}
          />
          <Hand
            kase={kase}
            element={hand}
            position={position}
            picked={picked}
            reply={miss?.key === key ? miss.reply : undefined}
            notes={notes}
          />
          <section class="spread" ref={spread} tabIndex={-1} aria-label={say('screenTable')}>
            {stage === 'choosing' && <Choice {...parts} />}
            {/* A question or its answer could give the culprit away. */}
            {view.questions && stage !== 'accusing' && (
              <Questions
                sheet={view.questions}
                players={view.players}
                play={controls.play}
                storageKey={storageKey}
              />
            )}
            {view.accusation && <Accusation finale={view.accusation} {...parts} />}
            <Piles kase={kase} news={position.laidOut} {...parts} />
            {stage === 'reading' && !isTimeToEnd(view) && (
              <button type="button" class="finish" onClick={() => controls.play('finish')}>
                {say('screenFinish')}
              </button>
            )}
          </section>
          <NextStep
            kase={kase}
            seal={seal}
            held={picked ? 1 : position.turned.length + Number(position.fresh)}
            onPane={(wanted) => attend({ key, pane: wanted })}
            afterwards={afterwards}
            {...parts}
          />
        </div>
      </div>
    </Dressed>
  );
}
