// The playtest table, shared by the studio and the site. Its only state that matters is the list of moves.
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { replay } from '../../../runtime/game.js';
import { caseColours } from '../parts/colour.js';
import { Accusation } from './accusation.js';
import { useAttention } from './attention.js';
import type { Controls } from './controls.js';
import { Hand } from './hand.js';
import { Choice, Piles } from './piles.js';
import { positionAfter, withoutLastMove } from './position.js';
import { Questions } from './questions.js';
import { Status } from './status.js';

interface TableProps {
  kase: Case;
  /** All of them must be legal. */
  moves: string[];
  onMoves(moves: string[]): void;
  /** Shown once the case is closed. */
  afterwards?: ComponentChildren;
}

export function Table({ kase, moves, onMoves, afterwards }: TableProps) {
  const position = useMemo(() => positionAfter(kase, moves), [kase, moves]);
  const { view, state } = position;
  const [picked, setPicked] = useState<{ number: string; after: string[] }>();
  const { hand, spread, attendTo } = useAttention(position, picked);
  // A question or its answer could give the culprit away.
  const questions = view.accusation && !view.accusation.outcome ? null : view.questions;

  const controls: Controls = {
    play(...more) {
      onMoves(replay(kase, more, state).state.moves);
      attendTo('news');
    },
    pickUp(card) {
      setPicked({ number: card.visible.number, after: moves });
      attendTo('hand');
    },
  };

  return (
    <div class="table" style={caseColours(view.colour)} lang={kase.language}>
      <Status
        kase={kase}
        position={position}
        play={controls.play}
        onSeat={(players) => onMoves(players > 1 ? [`players ${players}`] : [])}
        onUndo={() => onMoves(withoutLastMove(moves))}
      />
      <Hand
        kase={kase}
        element={hand}
        position={position}
        picked={picked?.after === moves ? picked.number : undefined}
        onLeave={() => attendTo('table')}
      />
      <div class="spread" ref={spread} tabIndex={-1}>
        {view.closed && afterwards}
        {view.choice && !view.over && <Choice view={view} options={view.choice} controls={controls} />}
        {questions && <Questions sheet={questions} players={view.players} play={controls.play} />}
        {view.accusation && <Accusation view={view} finale={view.accusation} controls={controls} />}
        <Piles view={view} controls={controls} />
      </div>
    </div>
  );
}
