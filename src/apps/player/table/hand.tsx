// The cards that are held up to be read: those just turned, one picked from the table, or all so far.
import type { Ref } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Block, Case } from '../../../model/bundle.js';
import { findCard } from '../../../runtime/game.js';
import type { CardView } from '../../../runtime/view.js';
import { CardBack, CardFace } from '../parts/card.js';
import { useWorn } from '../parts/look.js';
import { CluePicture, Picture } from '../parts/picture.js';
import { useSay } from '../parts/setting.js';
import { Prose } from '../parts/text.js';
import type { Notes } from './controls.js';
import { Note } from './note.js';
import { finaleCards, type Position } from './position.js';
import { Rules } from './rules.js';

interface HeldProps {
  kase: Case;
  position: Position;
  /** The printed number of a card that was picked up from the table. */
  picked: string | undefined;
  /** The reply to the code or pair that has just found nothing. */
  reply: Block[] | undefined;
  notes: Notes | undefined;
}

const TABS = ['screenInHand', 'screenEverything', 'screenRules'] as const;

export function Hand({ element, ...held }: HeldProps & { element: Ref<HTMLElement> }) {
  const say = useSay();
  const { kase, position, picked } = held;
  const [shown, setShown] = useState<(typeof TABS)[number]>('screenInHand');
  useLayoutEffect(() => setShown('screenInHand'), [picked, position.key]);

  return (
    <section class="hand" ref={element} tabIndex={-1} aria-label={say('screenInHand')}>
      <div class="segments">
        {TABS.map((tab) => (
          <button type="button" aria-pressed={tab === shown} onClick={() => setShown(tab)}>
            {say(tab)}
          </button>
        ))}
      </div>
      <h2 class="unseen">{say(shown)}</h2>
      <div class="held" aria-live={shown === 'screenInHand' ? 'polite' : 'off'}>
        {shown === 'screenInHand' && <InHand {...held} />}
        {shown === 'screenEverything' && <EverythingRead {...held} />}
        {shown === 'screenRules' && <Rules kase={kase} view={position.view} />}
      </div>
    </section>
  );
}

function InHand(held: HeldProps) {
  const say = useSay();
  const { kase, position, picked, reply } = held;
  const { view, fresh, missed, turned, happened } = position;
  const inSight = [...view.read, ...view.faceDown, ...(view.choice ?? []), ...finaleCards(view)];
  const card = inSight.find((one) => one.visible.number === picked);
  if (card) return <Picked key={picked} card={card} {...held} />;
  if (turned.length === 0 && view.over && !missed) return <EverythingRead {...held} />;
  return (
    <>
      {fresh && <Intro kase={kase} />}
      {missed && <Miss text={reply ?? kase.misses?.text ?? []} />}
      <Faces cards={turned} {...held} />
      {!fresh && !missed && turned.length === 0 && <p class="hint">{say('screenNothingNew')}</p>}
      {happened.length > 0 && (
        <section class="happened" aria-label={say('screenHappened')}>
          <h3 class="eyebrow">{say('screenHappened')}</h3>
          {happened.map((sentence) => (
            <p dir="auto">{sentence}</p>
          ))}
        </section>
      )}
    </>
  );
}

function Miss({ text }: { text: Block[] }) {
  const say = useSay();
  return (
    <div class="panel">
      <h3>{say('screenMissed')}</h3>
      <Prose text={text} />
    </div>
  );
}

function Picked({ card, ...held }: HeldProps & { card: CardView }) {
  const say = useSay();
  const { visible, hidden } = card;
  const canTurn = held.position.view.moves.some((move) => move.endsWith(` ${visible.number}`));
  const picture = visible.kind === 'person' ? undefined : visible.image;
  return (
    <>
      {hidden ? <Faces cards={[card]} {...held} /> : <CardBack side={visible} />}
      {picture && <CluePicture path={picture} alt={visible.imageAlt} />}
      {!hidden && !canTurn && <p class="hint">{say('screenNotNow')}</p>}
      {!hidden && <NoteOn number={visible.number} {...held} />}
    </>
  );
}

function EverythingRead(held: HeldProps) {
  const { view } = held.position;
  return (
    <>
      <Intro kase={held.kase} />
      <Faces cards={[...view.read, ...finaleCards(view)]} {...held} />
    </>
  );
}

/** The page has carried out the cards' instructions, so they are left off. */
function Faces({ cards, ...held }: HeldProps & { cards: CardView[] }) {
  const face = ({ visible, hidden }: CardView) => {
    const footer = <NoteOn number={visible.number} {...held} />;
    return hidden && <CardFace key={visible.number} visible={visible} hidden={hidden} footer={footer} />;
  };
  return <>{cards.map(face)}</>;
}

function NoteOn({ number, kase, notes }: HeldProps & { number: string }) {
  const card = notes && findCard(kase, number);
  return card ? <Note card={card.id} notes={notes} /> : null;
}

function Intro({ kase: { title, intro, look } }: { kase: Case }) {
  const say = useSay();
  return (
    <article class="card card-face intro" style={useWorn('')?.style} aria-label={say('screenIntro')}>
      {look?.cover && <Picture kind="cover" path={look.cover} />}
      <div class="card-body">
        <h3 dir="auto">{title}</h3>
        {look?.draft && <p class="card-emotion">{look.draft}</p>}
        <Prose text={intro} />
        {look?.credits && (
          <p class="hint" dir="auto">
            {look.credits}
          </p>
        )}
      </div>
    </article>
  );
}
