import { nameOf } from '../../../../compile/load/paths.js';
import { useEditing } from '../editing/editing.js';
import { bringIn, FILE_KINDS } from '../editing/files.js';
import { Tool } from '../parts.js';
import { type ControlProps, listOf, shortest, textOf, useSurroundings } from './field.js';

/** One picture, or the files of one font. */
export function FileControl({ field, id, value, onChange }: ControlProps<'file'>) {
  const editing = useEditing();
  const surroundings = useSurroundings();
  const pick = (input: HTMLInputElement) => {
    const picked = [...(input.files ?? [])];
    input.value = '';
    if (picked.length === 0) return;
    void editing.attempt(() =>
      bringIn(editing, surroundings, field.holds, picked, (paths) => onChange(shortest(paths))),
    );
  };
  return (
    <span class="buttons">
      {listOf(value).map((path) => (
        <code class="chip">{nameOf(textOf(path))}</code>
      ))}
      {value !== undefined && (
        <Tool icon="close" label={`${field.label}: remove it`} onClick={() => onChange(undefined)} />
      )}
      <label class="file-button">
        {value === undefined ? 'Pick a file…' : 'Another…'}
        <input
          type="file"
          id={id}
          multiple={field.holds === 'font'}
          accept={FILE_KINDS[field.holds].endings.join()}
          onChange={(event) => pick(event.currentTarget)}
        />
      </label>
    </span>
  );
}
