// The files as text, beside whichever view is open.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bySourceOrder, isHidden } from '../../../../compile/load/paths.js';
import { UsageProblem } from '../../../../diagnostics/usage-problem.js';
import { isCaseFile, isText } from '../../../../workspace/store.js';
import { type Editing, useEditing } from '../editing/editing.js';
import { Tool } from '../parts.js';
import { Prompt } from '../prompt.js';
import { useWatched } from '../watched.js';
import { SourceEditor } from './editor.js';
import { useRename } from './rename.js';
import { keptShare, Splitter } from './splitter.js';

export function SourcePane({ isOpen }: { isOpen: boolean }) {
  const editing = useEditing();
  const { documents } = editing;
  const { file } = useWatched(editing.cursor);
  useWatched(documents.latest);
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<SourceEditor>(null);
  const [isAdding, setAdding] = useState(false);
  const [isDeleting, setDeleting] = useState(false);
  const [share, setShare] = useState(keptShare);
  const renaming = useRename();
  const startRename = () =>
    editor.current && renaming.start(editing.cursor.value.file, editor.current.position);

  useLayoutEffect(() => {
    if (holder.current) editor.current = new SourceEditor(holder.current, editing, startRename);
  }, []);
  useLayoutEffect(() => {
    if (isOpen) editor.current?.goTo(editing.cursor.value);
  }, [isOpen]);

  const files = [...documents.files.keys()].filter((path) => isText(path) && isCaseFile(path));
  const remove = () => {
    documents.change(new Map([[file, undefined]]), 'deleting a file');
    editing.reveal({ file: files.find((other) => other !== file) ?? '', line: 1 });
  };
  return (
    <section class="source" aria-label="Source" hidden={!isOpen} style={{ '--source-width': `${share}vw` }}>
      <Splitter share={share} onChange={setShare} />
      <div class="transport">
        <select
          aria-label="File"
          value={file}
          onChange={(event) => editing.reveal({ file: event.currentTarget.value, line: 1 })}
        >
          {files
            .sort((a, b) => Number(isHidden(a)) - Number(isHidden(b)) || bySourceOrder(a, b))
            .map((path) => (
              <option value={path}>{path}</option>
            ))}
        </select>
        <button
          type="button"
          class="quiet"
          title="Rename the name at the cursor, everywhere (F2)"
          onClick={startRename}
        >
          Rename
        </button>
        <Tool icon="plus" label="Add a file" onClick={() => setAdding(true)} />
        <Tool
          icon="minus"
          label="Delete this file"
          disabled={!files.includes(file) || /\.ya?ml$/i.test(file) || !editing.maySave(file)}
          onClick={() => setDeleting(true)}
        />
      </div>
      <div class="source-text" ref={holder} />
      {renaming.dialog}
      {isDeleting && (
        <Prompt
          title={`Delete ${file}?`}
          action="Delete the file"
          onClose={() => setDeleting(false)}
          onSubmit={remove}
        >
          <p>Undo brings it back, for as long as this page stays open.</p>
        </Prompt>
      )}
      {isAdding && (
        <Prompt
          title="Add a file"
          action="Add the file"
          onClose={() => setAdding(false)}
          onSubmit={({ path = '' }) => addFile(editing, path)}
        >
          <label>
            Name
            <input type="text" name="path" defaultValue={file.slice(0, file.lastIndexOf('/') + 1)} required />
          </label>
          <p class="hint">A file can hold any number of cards. Files are read in the order of their names.</p>
        </Prompt>
      )}
    </section>
  );
}

function addFile(editing: Editing, typed: string): void {
  const name = typed.trim().replaceAll('\\', '/');
  const path = isText(name) ? name : `${name}.md`;
  if (!isCaseFile(path) || /[<>:"|?*]/.test(path))
    throw new UsageProblem(
      'That cannot be the name of a file.',
      'Use letters, digits and hyphens, as in cards/cellar.md.',
    );
  if (!editing.maySave(path))
    throw new UsageProblem('Only one case of the pack is open.', `Put the file in ${editing.home.only}/.`);
  if ([...editing.documents.files.keys()].some((other) => other.toLowerCase() === path.toLowerCase()))
    throw new UsageProblem(`There is a file ${path} already.`);
  editing.documents.change(new Map([[path, '']]), 'adding a file');
  editing.reveal({ file: path, line: 1 });
}
