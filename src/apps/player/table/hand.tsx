// The cards that are held up to be read: those just turned, one picked from the table, or all so far.
import type { Ref } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { tableRules } from '../../../runtime/rules.js';
import type { CardView, PlayerView } from '../../../runtime/view.js';
import { CardBack, CardFace, Instructions } from '../parts/card.js';
import { useSay } from '../parts/setting.js';
import { Prose } from '../parts/text.js';
import { finaleCards, type Position } from './position.js';

interface HandProps {
  kase: Case;
  element: Ref<HTMLElement>;
  position: Position;
  /** The printed number of a card that was picked up from the table. */
  picked: string | undefined;
  onLeave(): void;
}

const TABS = ['screenInHand', 'screenEverything', 'screenRules'] as const;

export function Hand({ kase, element, position, picked, onLeave }: HandProps) {
  const say = useSay();
  const [shown, setShown] = useState<(typeof TABS)[number]>('screenInHand');
  useLayoutEffect(() => setShown('screenInHand'), [picked, position.state.moves.length]);

  return (
    <section class="hand" ref={element} tabIndex={-1} aria-label={say('screenInHand')}>
      <div class="segments">
        {TABS.map((tab) => (
          <button type="button" aria-pressed={tab === shown} onClick={() => setShown(tab)}>
            {say(tab)}
          </button>
        ))}
      </div>
      <div class="held" aria-live={shown === 'screenInHand' ? 'polite' : 'off'}>
        {shown === 'screenInHand' && <InHand position={position} picked={picked} />}
        {shown === 'screenEverything' && <EverythingRead view={position.view} />}
        {shown === 'screenRules' && <Rules kase={kase} />}
      </div>
      <button type="button" class="leave-hand" onClick={onLeave}>
        {say('screenBackToTable')}
      </button>
    </section>
  );
}

function InHand({ position, picked }: Pick<HandProps, 'position' | 'picked'>) {
  const say = useSay();
  const { view, fresh, turned, state } = position;
  const inSight = [...view.read, ...view.faceDown, ...(view.choice ?? []), ...finaleCards(view)];
  const card = inSight.find((one) => one.visible.number === picked);
  if (card) return <Picked card={card} view={view} />;
  if (fresh) return <>{[<Intro view={view} />, ...turned.map(face)]}</>;
  if (turned.length === 0 && view.over) return <EverythingRead view={view} />;
  if (turned.length === 0) return <p class="hint">{say('screenNothingNew')}</p>;
  const spentLastAction = view.actions === 0 && state.moves.at(-1)?.startsWith('read ');
  return (
    <>
      {turned.map(face)}
      {spentLastAction && <p class="hint">{say('screenLastAction')}</p>}
    </>
  );
}

function Picked({ card, view }: { card: CardView; view: PlayerView }) {
  const say = useSay();
  const canTurn = view.moves.some((move) => move.endsWith(` ${card.visible.number}`));
  const backSaysMore = card.visible.image && card.visible.kind !== 'person';
  return (
    <>
      {face(card)}
      {(!card.hidden || backSaysMore) && <CardBack side={card.visible} />}
      {!card.hidden && !canTurn && <p class="hint">{say('screenNotNow')}</p>}
    </>
  );
}

function EverythingRead({ view }: { view: PlayerView }) {
  return (
    <>
      <Intro view={view} />
      {[...view.read, ...finaleCards(view)].map(face)}
    </>
  );
}

function face({ visible, hidden }: CardView) {
  return hidden && <CardFace key={visible.number} visible={visible} hidden={hidden} />;
}

function Intro({ view }: { view: PlayerView }) {
  const say = useSay();
  return (
    <article class="card card-face intro" aria-label={say('screenIntro')}>
      <div class="card-body">
        <h3 dir="auto">{view.title}</h3>
        <Prose text={view.intro} />
      </div>
      <Instructions items={view.setUp} />
    </article>
  );
}

/** The first section is the set-up, which the page does by itself. */
function Rules({ kase }: { kase: Case }) {
  return (
    <>
      {tableRules(kase)
        .slice(1)
        .map(({ heading, rules }) => (
          <section class="panel">
            <h3>{heading}</h3>
            <Prose text={rules.map((children) => ({ type: 'paragraph', children }))} />
          </section>
        ))}
    </>
  );
}
