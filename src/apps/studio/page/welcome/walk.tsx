// The first visit's walk: one card, one lock, and one soft-lock with its cure.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { YamlKeys } from '../../../../edit/yaml-text.js';
import type { Card } from '../../../../model/bundle.js';
import { Icon } from '../../../player/parts/icon.js';
import { recall, remember } from '../../../player/parts/storage.js';
import type { Outline } from '../../engine/engine.js';
import { addCard, changeCard, placeOfCard } from '../editing/cards.js';
import { type Editing, useEditing } from '../editing/editing.js';
import { currentProof } from '../live.js';
import { go, NO_INSPECTOR } from '../route.js';
import { useWatched } from '../watched.js';
import { WALK_PREFIX } from './lesson.js';

const [LOCKER, TIDY] = ['open-the-locker', 'tidy-up'];
const OWN_CARDS = ['the-boathouse', LOCKER, TIDY];
const BRASS_KEY = {
  title: 'Brass key',
  keys: { deck: '1' },
  text: 'It lies under a bench, and has a locker’s number on its tag.',
};

interface Situation {
  /** The card that the designer has added. */
  key: Card | undefined;
  locker: Card | undefined;
  softLocks: number | undefined;
  isSound: boolean;
}

interface Step {
  title: string;
  /** The card to open for it. */
  card?: string;
  task(keyTitle: string): ComponentChildren;
  isDone(situation: Situation): unknown;
  outcome: string;
  /** The keys that do it, on `card`. The first step adds a card instead. */
  keys?(keyId: string): YamlKeys;
}

const STEPS: Step[] = [
  {
    title: 'A card',
    task: () => (
      <>
        Players lay out a deck, and turn its cards to read them. Press <b>New card</b>, call it “Brass key”,
        and leave it in deck 1.
      </>
    ),
    isDone: ({ key }) => key,
    outcome:
      'That is a card. Type its text, and watch the preview. The source shows the few lines that it takes.',
  },
  {
    title: 'A lock',
    card: LOCKER,
    task: (key) => (
      <>
        The locker gives the answer away, so lock it. On “Open the locker”, pick “{key}” beside <b>Lock</b>.
      </>
    ),
    isDone: ({ locker }) => locker?.requires,
    outcome:
      'Players now need the key first. Casewright has written that on the card, and proved that they can still solve the case.',
    keys: (key) => ({ requires: key }),
  },
  {
    title: 'A soft-lock',
    card: TIDY,
    task: (key) => (
      <>
        Now make a mistake that every designer makes. On “Tidy up”, pick “{key}” beside <b>Discards</b>.
      </>
    ),
    isDone: ({ softLocks }) => softLocks,
    outcome:
      'That is a soft-lock: whoever tidies up first plays on, but can never win. Casewright found it, and the warning beside the card shows how it happens.',
    keys: (key) => ({ discard: key }),
  },
  {
    title: 'Its cure',
    card: TIDY,
    task: () => (
      <>
        Let players tidy up only when the key has done its work. On “Tidy up”, pick “Open the locker” beside{' '}
        <b>Lock</b>.
      </>
    ),
    isDone: ({ softLocks, isSound }) => softLocks === 0 && isSound,
    outcome:
      'Proved: no order of moves shuts players out. Try it under Playtest, print it with Download, or start a case of your own.',
    keys: () => ({ requires: LOCKER }),
  },
];

export function isWalk({ home }: Editing): boolean {
  return home.store.id.startsWith(WALK_PREFIX);
}

export function Walk({ outline }: { outline: Outline }) {
  const editing = useEditing();
  const live = useWatched(editing.live);
  const progress = `studio/${editing.home.store.id}`;
  const [at, setAt] = useState(Number(recall(progress)) || 0);
  const step = STEPS[at];
  useEffect(() => {
    remember(progress, at);
    const title = outline.cards.find(({ id }) => id === step?.card)?.title;
    if (!title) return;
    editing.reveal({ file: title.file, line: title.line });
    go({ ...NO_INSPECTOR, view: 'cards' });
  }, [at]);
  if (!step) return null;

  const cards = live.draft?.cases[0]?.model.cards ?? [];
  const key = cards.find(({ id, kind }) => kind !== 'stop' && !OWN_CARDS.includes(id));
  const proof = currentProof(live);
  const isSound = proof?.diagnostics.every(({ severity }) => severity !== 'error') ?? false;
  const locker = cards.find(({ id }) => id === LOCKER);
  const isDone = step.isDone({ key, locker, isSound, softLocks: proof?.summaries[0]?.softLocks });
  const doIt = () => {
    if (!step.card || !step.keys || !key) return addCard(editing, outline, BRASS_KEY);
    changeCard(editing, placeOfCard(outline, step.card), { keys: step.keys(key.id) }, 'a step of the tour');
  };
  return (
    <section class={isDone ? 'notice walk good' : 'notice walk'} aria-label="The tour">
      <span class="badge">
        {isDone && <Icon name="tick" />} {at + 1} of {STEPS.length}: {step.title}
      </span>
      <p role="status">{isDone ? step.outcome : step.task(key?.title ?? BRASS_KEY.title)}</p>
      {!isDone && (
        <button type="button" class="small" onClick={() => editing.attempt(doIt)}>
          Do it for me
        </button>
      )}
      {isDone && step === STEPS.at(-1) && <a href={location.pathname}>Start my own case</a>}
      <button
        type="button"
        class={isDone ? 'small primary' : 'small quiet'}
        onClick={() => setAt(isDone ? at + 1 : STEPS.length)}
      >
        {isDone && step !== STEPS.at(-1) ? 'Next' : 'End the tour'}
      </button>
    </section>
  );
}
