import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon.js';
import { useSay } from './setting.js';

interface DialogProps {
  title: string;
  /** A class, for a dialog that is laid out otherwise. */
  kind?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser keeps the focus inside it, and closes it on Escape. */
export function Dialog({ title, kind = '', onClose, children }: DialogProps) {
  const say = useSay();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} class={`dialog ${kind}`} aria-label={title} onClose={onClose}>
      <header>
        <h2 dir="auto">{title}</h2>
        <button type="button" class="quiet" aria-label={say('screenClose')} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  /** Heads the dialog, and labels the button that does it. */
  deed: string;
  question: string;
  onDo(): void;
  onClose(): void;
}

export function Confirm({ deed, question, onDo, onClose }: ConfirmProps) {
  const say = useSay();
  const confirm = () => {
    onClose();
    onDo();
  };
  return (
    <Dialog title={deed} onClose={onClose}>
      <p>{question}</p>
      <div class="buttons">
        <button type="button" onClick={onClose}>
          {say('screenCancel')}
        </button>
        <button type="button" class="primary" onClick={confirm}>
          {deed}
        </button>
      </div>
    </Dialog>
  );
}
