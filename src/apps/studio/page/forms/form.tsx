// Draws fields for a set of keys, and reports each change as the one key that it sets or removes.
import type { ComponentType } from 'preact';
import { useId, useState } from 'preact/hooks';
import { withKeys } from '../../../../edit/cards-text.js';
import { isKeys, keyIn, type Yaml, type YamlKeys } from '../../../../edit/yaml-text.js';
import { idFor } from '../../../../parse/names.js';
import { Icon } from '../../../player/parts/icon.js';
import { Tool } from '../parts.js';
import { type Control, type ControlProps, type Field, listOf } from './field.js';
import { FileControl } from './file-control.js';
import {
  AmountsControl,
  ChoiceControl,
  ColourControl,
  FlagControl,
  HoursControl,
  TextControl,
  TextsControl,
} from './inputs.js';
import { ConditionControl, NameControl, NamesControl } from './pickers.js';

interface FormProps {
  fields: Field[];
  keys: YamlKeys;
  onChange(changes: YamlKeys, field: Field): void;
}

const CONTROLS: { [Type in Control['type']]: ComponentType<ControlProps<Type>> } = {
  text: TextControl,
  prose: TextControl,
  number: TextControl,
  flag: FlagControl,
  texts: TextsControl,
  file: FileControl,
  colour: ColourControl,
  hours: HoursControl,
  choice: ChoiceControl,
  name: NameControl,
  names: NamesControl,
  condition: ConditionControl,
  amounts: AmountsControl,
  keys: KeysControl,
  items: ItemsControl,
  named: NamedControl,
};

export function Form({ fields, keys, onChange }: FormProps) {
  const [wanted, setWanted] = useState<string[]>([]);
  const written = ({ key }: Field) => keys[keyIn(keys, key)];
  const hidden = fields.filter(
    (field) => field.rare && written(field) === undefined && !wanted.includes(field.key),
  );
  const shown = fields.filter((field) => !hidden.includes(field));
  const want = (select: HTMLSelectElement) => {
    setWanted([...wanted, select.value]);
    select.value = '';
  };
  // A field that is emptied stays in sight, since its text may be half typed.
  const change = (field: Field, value: Yaml | undefined) => {
    if (!wanted.includes(field.key)) setWanted([...wanted, field.key]);
    onChange({ [field.key]: value }, field);
  };
  return (
    <div class="settings">
      {shown.map((field) => (
        <Row
          key={field.key}
          field={field}
          value={written(field)}
          onChange={(value) => change(field, value)}
        />
      ))}
      {hidden.length > 0 && (
        <select class="adder more" aria-label="More settings" onChange={(event) => want(event.currentTarget)}>
          <option value="">More…</option>
          {hidden.map(({ key, label }) => (
            <option value={key}>{label}</option>
          ))}
        </select>
      )}
    </div>
  );
}

function Row(props: Omit<ControlProps<Control['type']>, 'id'>) {
  const { type, label, hint } = props.field;
  const id = useId();
  const Shown = CONTROLS[type] as ComponentType<ControlProps<Control['type']>>;
  const control = <Shown {...props} id={id} />;
  if (type === 'keys' || type === 'items' || type === 'named') {
    return (
      <fieldset class="setting-group">
        <legend>{label}</legend>
        {hint && <p class="hint">{hint}</p>}
        {control}
      </fieldset>
    );
  }
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <div>
        {control}
        {hint && <p class="hint">{hint}</p>}
      </div>
    </div>
  );
}

function keysOf(value: Yaml | undefined): YamlKeys {
  return isKeys(value) ? value : {};
}

function unlessEmpty<T extends YamlKeys | Yaml[]>(value: T): T | undefined {
  return Object.values(value).some((part) => part !== undefined) ? value : undefined;
}

function KeysControl({ field, value, onChange }: ControlProps<'keys'>) {
  const keys = keysOf(value);
  return (
    <Form
      fields={field.fields}
      keys={keys}
      onChange={(changes) => onChange(unlessEmpty(withKeys(keys, changes)))}
    />
  );
}

interface ItemProps {
  title: string;
  fields: Field[];
  value: Yaml | undefined;
  onChange(keys: YamlKeys | undefined): void;
}

function Item({ title, fields, value, onChange }: ItemProps) {
  return (
    <section class="setting-item" aria-label={title}>
      <header>
        <span class="eyebrow">{title}</span>
        <Tool icon="close" label={`Remove ${title}`} onClick={() => onChange(undefined)} />
      </header>
      <Form
        fields={fields}
        keys={keysOf(value)}
        onChange={(changes) => onChange(withKeys(keysOf(value), changes))}
      />
    </section>
  );
}

function ItemsControl({ field: { noun, fields, fresh }, value, onChange }: ControlProps<'items'>) {
  const items = listOf(value);
  const set = (index: number, keys: YamlKeys | undefined) =>
    onChange(unlessEmpty(keys ? items.with(index, keys) : items.toSpliced(index, 1)));
  return (
    <>
      {items.map((item, index) => (
        <Item
          title={`${noun} ${index + 1}`}
          fields={fields}
          value={item}
          onChange={(keys) => set(index, keys)}
        />
      ))}
      <button type="button" class="small" onClick={() => onChange([...items, fresh])}>
        <Icon name="plus" /> Add {items.length > 0 ? 'one more' : 'the first'} {noun}
      </button>
    </>
  );
}

function NamedControl({ field: { noun, fields, fresh }, value, onChange }: ControlProps<'named'>) {
  const things = keysOf(value);
  const set = (name: string, keys: YamlKeys | undefined) =>
    onChange(unlessEmpty({ ...things, [name]: keys }));
  const add = (input: HTMLInputElement) => {
    const [title, name] = [input.value.trim(), idFor(input.value)];
    if (name === undefined || Object.hasOwn(things, name)) return;
    input.value = '';
    set(name, fresh(title));
  };
  return (
    <>
      {Object.entries(things).map(([name, thing]) => (
        <Item key={name} title={name} fields={fields} value={thing} onChange={(keys) => set(name, keys)} />
      ))}
      <input
        type="text"
        class="adder"
        aria-label={`New ${noun}`}
        placeholder={`Name a new ${noun}…`}
        onChange={(event) => add(event.currentTarget)}
      />
    </>
  );
}
