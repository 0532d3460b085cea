import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../parts/icon.js';
import { useSay } from '../parts/setting.js';
import type { Notes } from './controls.js';

/** A note on the card with this id. It is kept as it is typed. */
export function Note({ card, notes }: { card: string; notes: Notes }) {
  const say = useSay();
  const [opened, setOpened] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void (opened && field.current?.focus()), [opened]);
  const text = notes.texts.get(card) ?? '';
  if (!opened && text === '') {
    return (
      <button type="button" class="quiet leave-note" onClick={() => setOpened(true)}>
        <Icon name="pencil" /> {say('screenLeaveNote')}
      </button>
    );
  }
  return (
    <label class="card-note">
      <span class="hint">{say('screenNote')}</span>
      <textarea
        ref={field}
        dir="auto"
        rows={3}
        value={text}
        onFocus={() => setOpened(true)}
        onInput={(event) => notes.write(card, event.currentTarget.value)}
      />
    </label>
  );
}
