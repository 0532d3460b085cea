import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { inWords } from '../../../host/browser/calls.js';
import { Dialog } from '../../player/parts/dialog.js';

interface PromptProps {
  title: string;
  /** The words on its button. */
  action: string;
  /** If this throws, the dialog stays open and says why. */
  onSubmit(values: Record<string, string>): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog with a few named fields. */
export function Prompt({ title, action, onSubmit, onClose, children }: PromptProps) {
  const [problem, setProblem] = useState('');
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.select(), []);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    try {
      await onSubmit(Object.fromEntries(new FormData(form.current ?? undefined)) as Record<string, string>);
      onClose();
    } catch (error) {
      setProblem(inWords(error));
    }
  };
  return (
    <Dialog title={title} kind="prompt" onClose={onClose}>
      <form ref={form} onSubmit={submit}>
        {children}
        {problem && (
          <p class="notice error" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="primary">
          {action}
        </button>
      </form>
    </Dialog>
  );
}
