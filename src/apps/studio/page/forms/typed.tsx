import { useLayoutEffect, useRef } from 'preact/hooks';
import { TYPING } from '../editing/documents.js';
import { useEditing } from '../editing/editing.js';

interface TypedProps {
  id?: string;
  label?: string;
  placeholder?: string;
  value: string;
  lines?: number;
  isNumber?: boolean;
  /** Each key goes into the file. Otherwise the text does when the designer is done with it. */
  atOnce?: boolean;
  onChange(value: string): void;
}

/** A box of text. It is left alone while it is typed in, since the file may hold the text in a tidier form. */
export function Typed({ id, label, placeholder, value, lines, isNumber, atOnce, onChange }: TypedProps) {
  const { documents } = useEditing();
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const lastKey = useRef<number>(null);
  useLayoutEffect(() => {
    const isOwnChange = lastKey.current === documents.latest.value.stamp;
    if (element.current && !isOwnChange) element.current.value = value;
  }, [value]);

  const send = () => onChange(element.current?.value ?? '');
  const sendKey = () => {
    documents.together(TYPING, send);
    lastKey.current = documents.latest.value.stamp;
  };
  const sendAll = () => {
    const before = documents.latest.value;
    send();
    // It was refused, or says what the file says already.
    if (element.current && documents.latest.value === before) element.current.value = value;
  };
  const events = atOnce ? { onInput: sendKey, 'data-at-once': true } : { onChange: sendAll };
  const props = { id, placeholder, ref: element, 'aria-label': label, dir: 'auto', ...events } as const;
  if (lines) return <textarea rows={lines} {...props} />;
  return isNumber ? <input type="number" min={0} {...props} /> : <input type="text" {...props} />;
}
