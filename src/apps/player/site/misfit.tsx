// Telling players that a new draft no longer fits their game, and leaving it to them what becomes of it.
import { plainText } from '../../../model/text.js';
import type { WordKey } from '../../../model/words.js';
import { findCard } from '../../../runtime/game.js';
import type { Reason } from '../../../runtime/refusals.js';
import { Dialog } from '../parts/dialog.js';
import { type Say, useSay } from '../parts/setting.js';
import type { Game } from './games.js';

const WHY: Partial<Record<Reason, WordKey>> = {
  'unknown-card': 'screenWhyGone',
  'card-changed': 'screenWhyGone',
  'not-dealt': 'screenWhyAway',
  'not-an-option': 'screenWhyAway',
  discarded: 'screenWhyAway',
  locked: 'screenWhyLocked',
  'too-costly': 'screenWhyCostly',
  'too-few-tokens': 'screenWhyCostly',
  'visit-used': 'screenWhyCostly',
  'wrong-hour': 'screenWhyHour',
  'already-read': 'screenWhyRead',
  'question-changed': 'screenWhyQuestion',
  'unknown-question': 'screenWhyQuestion',
  'not-among-options': 'screenWhyQuestion',
  'answers-missing': 'screenWhyQuestion',
  'already-marked': 'screenWhyQuestion',
};

const MOVE_NAMES = new Map<string, WordKey>([
  ['wait', 'screenWait'],
  ['finish', 'screenFinish'],
  ['give-up', 'screenGiveUp'],
  ['miss', 'screenTry'],
  ['players', 'screenPlayers'],
  ['answer', 'screenYourAnswer'],
  ['mark', 'screenYourAnswer'],
]);

function describeMisfit({ kase, stored, misfit }: Game, say: Say): string {
  const { index = 0, because } = misfit ?? {};
  const [verb = '', id = ''] = stored.save.moves[index]?.split(' ') ?? [];
  const word = MOVE_NAMES.get(verb);
  // The players have read this card, so its title gives nothing away, unless the id is now another's.
  const card = word || because === 'card-changed' ? undefined : findCard(kase, id);
  const move = word ? say(word) : card ? `${card.number} “${card.title}”` : id;
  const lock = because === 'locked' && card?.lock && say('bracketed', { text: plainText(card.lock) });
  const why = say((because && WHY[because]) ?? 'screenWhyOther');
  return [say('screenMisfitMove', { number: index + 1, move }), why, lock].filter(Boolean).join(' ');
}

interface MisfitProps {
  game: Game;
  onExport(): void;
  onLetGo(): void;
  onClose(): void;
}

export function MisfitDialog({ game, onExport, onLetGo, onClose }: MisfitProps) {
  const say = useSay();
  const number = (game.misfit?.index ?? 0) + 1;
  return (
    <Dialog title={say('screenMisfit', { title: game.kase.title })} onClose={onClose}>
      <p>{describeMisfit(game, say)}</p>
      <p>{say('screenMisfitKept', { moves: game.stored.save.moves.length })}</p>
      <div class="buttons stacked">
        <button type="button" class="primary" onClick={onClose}>
          {say('screenMisfitKeep')}
        </button>
        <button type="button" onClick={onExport}>
          {say('screenExport')}
        </button>
        <button type="button" onClick={onLetGo}>
          {say('screenMisfitLetGo', { number })}
        </button>
      </div>
    </Dialog>
  );
}
