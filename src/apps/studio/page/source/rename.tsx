import { useState } from 'preact/hooks';
import type { Position } from 'vscode-languageserver-types';
import { useEditing } from '../editing/editing.js';
import { nameToChange, rename } from '../editing/language.js';
import { Prompt } from '../prompt.js';

/** `start` opens `dialog` for the name at a position, or says why that cannot be changed. */
export function useRename() {
  const editing = useEditing();
  const [asked, setAsked] = useState<{ name: string; file: string; position: Position }>();
  const start = (file: string, position: Position) =>
    nameToChange(editing, file, position).then(
      (name) => setAsked({ name, file, position }),
      (error) => editing.complain(error),
    );
  const dialog = asked && (
    <Prompt
      title={`Rename “${asked.name}”`}
      action="Rename everywhere"
      onClose={() => setAsked(undefined)}
      onSubmit={({ name = '' }) => rename(editing, asked.file, asked.position, name)}
    >
      <label>
        New name
        <input type="text" name="name" defaultValue={asked.name} required />
      </label>
      <p class="hint">This is what your files call it. Nothing that players see changes.</p>
    </Prompt>
  );
  return { start, dialog };
}
