// How a case ended.
import type { Score } from '../../../runtime/questions.js';
import type { PlayerView } from '../../../runtime/view.js';
import { type Say, useSay } from '../parts/setting.js';
import { Prose } from '../parts/text.js';

function scoreLine({ player, points, total }: Score, players: number, say: Say): string {
  const score = say('screenScore', { points, total });
  return players > 1 ? `${say('screenPlayer', { number: player })}: ${score}` : score;
}

/** Stars are for solving a case, so those who gave up are shown none. */
export function resultLines({ accusation, questions, players }: PlayerView, say: Say): string[] {
  const scores = (questions?.scores ?? []).map((score) => scoreLine(score, players, say));
  if (!accusation) return scores.length > 0 ? scores : [say('screenOver')];
  if (accusation.outcome !== 'solved') return [say('screenGaveUp'), ...scores];
  return [say('screenSolved'), `${say('screenStars')}: ${accusation.stars}`, ...scores];
}

export function Scores({ scores }: { scores: Score[] }) {
  const say = useSay();
  return (
    <div>
      {scores.map((score) => (
        <div class="score">
          <h3>{scoreLine(score, scores.length, say)}</h3>
          {score.penalty ? <p class="hint">{say('screenPenalty', { points: score.penalty })}</p> : null}
          {score.rating && <Prose text={score.rating} />}
        </div>
      ))}
    </div>
  );
}
