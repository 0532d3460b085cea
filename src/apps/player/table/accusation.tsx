// The finale with an accusation: help cards, the suspects, and the labyrinth that judges them.

import { useState } from 'preact/hooks';
import type { AccusationView, PlayerView } from '../../../runtime/view.js';
import { Confirm } from '../parts/dialog.js';
import { Icon } from '../parts/icon.js';
import { LabyrinthPicture } from '../parts/labyrinth.js';
import { useSay } from '../parts/setting.js';
import { Prose } from '../parts/text.js';
import type { Controls } from './controls.js';
import { Row } from './row.js';

interface Props {
  view: PlayerView;
  finale: AccusationView;
  controls: Controls;
}

export function Accusation({ view, finale, controls }: Props) {
  const say = useSay();
  const headings = { open: 'screenWhoDidIt', solved: 'screenSolved', 'gave-up': 'screenGaveUp' } as const;
  const heading = say(headings[finale.outcome ?? 'open']);
  return (
    <section class="panel task" aria-label={say('finale')}>
      <h2>{heading}</h2>
      {finale.outcome === 'solved' && (
        <p class="final-stars">
          <Icon name="star" /> {say('screenStars')}: {finale.stars}
        </p>
      )}
      {!finale.outcome && <Suspects view={view} finale={finale} controls={controls} />}
      {view.moves.some((move) => move.startsWith('help ')) && <p class="hint">{say('screenHelpCosts')}</p>}
      <Row cards={finale.cards} verb="help" view={view} controls={controls} />
      <LabyrinthPicture labyrinth={finale.labyrinth} path={finale.accused.at(-1)?.path ?? []} />
    </section>
  );
}

function Suspects({ view, finale, controls }: Props) {
  const say = useSay();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Prose text={finale.text} />
      <div class="buttons suspects">
        {finale.persons.map(({ visible: { number, title = number } }) => (
          <button
            type="button"
            disabled={!view.moves.includes(`accuse ${number}`)}
            onClick={() => controls.play(`accuse ${number}`)}
          >
            {say('screenAccuse', { person: title })}
          </button>
        ))}
        <button type="button" class="quiet" onClick={() => setAsking(true)}>
          {say('screenGiveUp')}
        </button>
      </div>
      {asking && (
        <Confirm
          deed={say('screenGiveUp')}
          question={say('screenGiveUpSure')}
          onDo={() => controls.play('give-up')}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
