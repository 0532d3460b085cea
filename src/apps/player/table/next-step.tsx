// The bar at the foot of the table, which always says what to do next.
import type { ComponentChildren } from 'preact';
import type { Case } from '../../../model/bundle.js';
import type { WordKey } from '../../../model/words.js';
import type { PlayerView } from '../../../runtime/view.js';
import { Icon } from '../parts/icon.js';
import { type Say, useSay } from '../parts/setting.js';
import type { Pane } from './attention.js';
import type { Controls } from './controls.js';
import { LookUps } from './look-ups.js';
import { type Stage, stageOf } from './position.js';
import { resultLines } from './result.js';

interface Props {
  kase: Case;
  view: PlayerView;
  controls: Controls;
  seal: (code: string) => string;
  /** How many cards the hand holds up. */
  held: number;
  onPane(pane: Pane): void;
  afterwards: ComponentChildren;
}

const WAY_BACK: Record<Stage, WordKey> = {
  reading: 'screenBackToTable',
  choosing: 'screenToChoice',
  accusing: 'screenToSuspects',
  answering: 'screenToQuestions',
  marking: 'screenToResult',
  closed: 'screenToResult',
};

const canRead = (view: PlayerView) => view.moves.some((move) => move.startsWith('read '));

/** In the last hour, waiting is only another way to end. */
const hasNextHour = (view: PlayerView) => view.hour !== null && view.hour !== view.hours.at(-1);

/** Otherwise the button that ends the investigation lies below the cards, out of the way. */
export function isTimeToEnd(view: PlayerView): boolean {
  return !canRead(view) && !hasNextHour(view) && !view.lookUps;
}

function promptOf(view: PlayerView, say: Say): string {
  switch (stageOf(view)) {
    case 'reading':
      return [say(readingPrompt(view)), visitNote(view, say)].join(' ');
    case 'choosing':
      return say('screenTapOption');
    case 'accusing':
      return say('screenWhoDidIt');
    case 'answering':
      return say('screenAnswerAll');
    case 'marking':
      return say('screenMarkAll');
    case 'closed':
      return resultLines(view, say).join(' · ');
  }
}

function readingPrompt(view: PlayerView): WordKey {
  if (canRead(view)) return 'screenTapCard';
  return view.lookUps ? 'screenFindNext' : 'screenNoCardNow';
}

function visitNote(view: PlayerView, say: Say): string {
  if (view.hour === null) return '';
  if (!view.visited) return canRead(view) ? say('screenVisitFree') : '';
  return say(view.discs > 0 ? 'screenVisitDisc' : 'screenVisitUsed');
}

export function NextStep({ kase, view, controls, seal, held, onPane, afterwards }: Props) {
  const say = useSay();
  const stage = stageOf(view);
  const isReading = stage === 'reading';
  return (
    <div class={`next-step stage-${stage}`}>
      <p role="status">{promptOf(view, say)}</p>
      {held > 1 && <span class="hint more-below">{say('screenMoreBelow', { total: held })}</span>}
      <button type="button" class="primary leave-hand" onClick={() => onPane('spread')}>
        {say(WAY_BACK[stage])} <Icon name="arrow" />
      </button>
      <div class="buttons">
        <button type="button" class="to-hand" onClick={() => onPane('hand')}>
          <Icon name="cards" /> {say('screenInHand')}
        </button>
        {isReading && <LookUps kase={kase} view={view} controls={controls} seal={seal} />}
        {isReading && hasNextHour(view) && (
          <button type="button" class={canRead(view) ? '' : 'primary'} onClick={() => controls.play('wait')}>
            <Icon name="clock" /> {say('screenWait')}
          </button>
        )}
        {isReading && isTimeToEnd(view) && (
          <button type="button" class="primary" onClick={() => controls.play('finish')}>
            {say('screenFinish')}
          </button>
        )}
        {stage === 'closed' && afterwards}
      </div>
    </div>
  );
}
