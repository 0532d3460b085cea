// Dragging from one thing in the graph to another, to open, take or require it.
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { keyIn, type YamlKeys } from '../../../../edit/yaml-text.js';
import { Dialog } from '../../../player/parts/dialog.js';
import type { Outline } from '../../engine/engine.js';
import { changeCard, changeSettings, keysOf, placeOfCard, settingsOf } from '../editing/cards.js';
import { alsoRequiring } from '../editing/clauses.js';
import { type Editing, useEditing } from '../editing/editing.js';
import { useOutline } from '../editing/outline.js';
import { listOf, shortest, textOf } from '../forms/field.js';
import { definitionOf, labelOf } from '../forms/pickers.js';

/** A pointer that moves further than this between press and release is dragging. */
export const CLICK_SLACK = 5;
const STARTS = '[data-key^="card:"], [data-key^="fact:"], .node.start';
const ENDS = '[data-key^="card:"], [data-panel^="deck:"], [data-panel^="location:"]';

interface End {
  /** `start` has no name. */
  kind: string;
  name: string;
}

type Line = { x1: number; y1: number; x2: number; y2: number };

function endOf(element: Element): End {
  const key = element.getAttribute('data-key') ?? element.getAttribute('data-panel') ?? 'start';
  const [kind = '', name = ''] = key.split(':');
  return { kind, name };
}

export function Linking({ picture, drawing }: { picture: RefObject<HTMLElement | null>; drawing: string }) {
  const editing = useEditing();
  const outline = useOutline();
  const [line, setLine] = useState<Line>();
  const [pair, setPair] = useState<[End, End]>();

  // This runs before the camera sees the press, which would pan.
  useLayoutEffect(() => {
    const wanted = new AbortController();
    picture.current?.addEventListener('pointerdown', onPress, { signal: wanted.signal });
    return () => wanted.abort();
  }, [drawing]);

  function onPress(press: PointerEvent): void {
    const from = press.target instanceof Element && press.target.closest(STARTS);
    // A finger pans, since it has no other way to.
    if (!from || press.button !== 0 || press.pointerType === 'touch') return;
    press.stopPropagation();
    press.preventDefault();
    const dragging = new AbortController();
    let over: Element | null | undefined;
    const follow = ({ type, clientX, clientY }: PointerEvent) => {
      const isDrag = Math.hypot(clientX - press.clientX, clientY - press.clientY) >= CLICK_SLACK;
      over?.classList.remove('drop-target');
      over = isDrag ? document.elementFromPoint(clientX, clientY)?.closest(ENDS) : undefined;
      if (over === from || !picture.current?.contains(over ?? null)) over = undefined;
      const goesOn = type === 'pointermove';
      if (goesOn) over?.classList.add('drop-target');
      else dragging.abort();
      setLine(
        goesOn && isDrag ? { x1: press.clientX, y1: press.clientY, x2: clientX, y2: clientY } : undefined,
      );
      if (type === 'pointerup' && over) setPair([endOf(from), endOf(over)]);
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, follow, { signal: dragging.signal });
  }

  const make = (link: () => void) => {
    setPair(undefined);
    void editing.attempt(link);
  };
  const links = pair && outline ? linksBetween(editing, outline, ...pair) : [];
  return (
    <>
      {line && (
        <svg class="rubber-band" aria-hidden="true">
          <line {...line} />
          <circle cx={line.x2} cy={line.y2} r={5} />
        </svg>
      )}
      {links.length > 0 && (
        <Dialog title="How are they linked?" onClose={() => setPair(undefined)}>
          {links.map(({ words: [first, verb, second], link }) => (
            <button type="button" class="link-choice" onClick={() => make(link)}>
              <span>
                {first} <strong>{verb}</strong> {second}
              </span>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}

function linksBetween(editing: Editing, outline: Outline, from: End, to: End) {
  const [source, target] = [from, to].map(({ name }) => definitionOf(outline, name));
  const [first, second] = [source ? labelOf(source) : 'The start', target ? labelOf(target) : to.name];
  const label = 'linking two cards';
  const adding = (keys: YamlKeys, key: string) => {
    const others = listOf(keys[keyIn(keys, key)]).filter(
      (one) => definitionOf(outline, textOf(one)) !== target,
    );
    return { [keyIn(keys, key)]: shortest([...others, to.name]) };
  };
  const effect = (key: string, verb: string) => ({
    words: [first, verb, second],
    link() {
      if (from.kind === 'start') {
        const settings = settingsOf(editing, outline) ?? {};
        const start = (settings[keyIn(settings, 'start')] ?? {}) as YamlKeys;
        return changeSettings(editing, outline, { start: { ...start, ...adding(start, key) } }, label);
      }
      const place = placeOfCard(outline, from.name);
      changeCard(editing, place, { keys: adding(keysOf(editing, place), key) }, label);
    },
  });
  const lock = {
    words: [second, 'requires', first],
    link() {
      const place = placeOfCard(outline, to.name);
      const keys = keysOf(editing, place);
      changeCard(
        editing,
        place,
        { keys: { requires: alsoRequiring(keys[keyIn(keys, 'requires')], from.name) } },
        label,
      );
    },
  };
  const [hasEffects, isToCard] = [from.kind !== 'fact' && source?.cardKind !== 'person', to.kind === 'card'];
  return [
    hasEffects && effect('open', 'opens'),
    hasEffects && isToCard && effect('take', 'hands over'),
    from.kind !== 'start' && isToCard && lock,
    hasEffects && effect('discard', 'discards'),
  ].filter((link) => link !== false);
}
