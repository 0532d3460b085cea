// case.yaml as a form.
import { useLayoutEffect } from 'preact/hooks';
import type { YamlKeys } from '../../../../edit/yaml-text.js';
import { changeSettings, settingsOf } from '../editing/cards.js';
import { useEditing } from '../editing/editing.js';
import { useOutline } from '../editing/outline.js';
import { caseSections } from '../forms/case-fields.js';
import { type Field, FormContext } from '../forms/field.js';
import { Form } from '../forms/form.js';
import { Page } from '../parts.js';
import { useWatched } from '../watched.js';

export function Settings() {
  const editing = useEditing();
  const outline = useOutline();
  useWatched(editing.documents.latest);
  const file = outline?.files[0];
  useLayoutEffect(() => {
    const before = editing.cursor.value;
    if (file === undefined || before.file === file) return;
    editing.reveal({ file, line: 1 });
    // The cards open again where they were left.
    return () => void (editing.cursor.value.file === file && editing.reveal(before));
  }, [file]);
  if (!outline) return <p class="hint busy page">Reading the case</p>;
  const keys = settingsOf(editing, outline);
  const onChange = (changes: YamlKeys, { label }: Field) =>
    editing.attempt(() => changeSettings(editing, outline, changes, `changing “${label}”`));
  return (
    <Page title="The case" about="What it is about, how it begins, and what players must find out.">
      {!keys && <p class="notice error">{file} has an error. Mend it in the source, or undo.</p>}
      <FormContext.Provider value={{ outline, file: file ?? '' }}>
        <div class="column">
          {keys &&
            caseSections(outline, keys).map(([title, fields]) => (
              <section class="panel" aria-label={title}>
                <h3>{title}</h3>
                <Form fields={fields} keys={keys} onChange={onChange} />
              </section>
            ))}
        </div>
      </FormContext.Provider>
    </Page>
  );
}
