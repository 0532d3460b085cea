// The controls for plain values.
import { isKeys } from '../../../../edit/yaml-text.js';
import { type ControlProps, listOf, textOf, useSurroundings } from './field.js';
import { Typed } from './typed.js';

export function TextControl({ field, id, value, onChange }: ControlProps<'text' | 'prose' | 'number'>) {
  return (
    <Typed
      id={id}
      value={textOf(value)}
      lines={field.type === 'prose' ? 3 : undefined}
      isNumber={field.type === 'number'}
      atOnce
      onChange={(text) => onChange(text.trim() || undefined)}
    />
  );
}

export function FlagControl({ id, value, onChange }: ControlProps<'flag'>) {
  return (
    <input
      type="checkbox"
      id={id}
      checked={value === 'true'}
      onChange={() => onChange(value === 'true' ? undefined : 'true')}
    />
  );
}

export function ChoiceControl({ field, id, value, onChange }: ControlProps<'choice'>) {
  const typed = textOf(value);
  const known = field.choices.find(([one]) => one.toLowerCase() === typed.toLowerCase());
  const choices = known || typed === '' ? field.choices : [...field.choices, [typed, typed]];
  return (
    <select
      id={id}
      value={known?.[0] ?? typed}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">{field.none}</option>
      {choices.map(([one, label]) => (
        <option value={one}>{label}</option>
      ))}
    </select>
  );
}

export function HoursControl({ field, id, value, onChange }: ControlProps<'hours'>) {
  const { hours } = useSurroundings().outline;
  const typed = textOf(value);
  const [from = '', to = from] = hours.includes(typed) ? [typed] : typed.split(/ to | ?[-–] ?/);
  const set = (first: string, last: string) =>
    onChange(
      hours.indexOf(last) > hours.indexOf(first) && first ? `${first} to ${last}` : first || undefined,
    );
  const options = [...new Set([...hours, from, to])].filter(Boolean).map((hour) => <option>{hour}</option>);
  return (
    <span class="buttons">
      <select id={id} value={from} onChange={(event) => set(event.currentTarget.value, to)}>
        <option value="">Any hour</option>
        {options}
      </select>
      {from && 'to'}
      {from && (
        <select
          aria-label={`${field.label}, until`}
          value={to}
          onChange={(event) => set(from, event.currentTarget.value)}
        >
          {options}
        </select>
      )}
    </span>
  );
}

/** One line for each text, and an empty one for the next. */
export function TextsControl({ field, id, value, onChange }: ControlProps<'texts'>) {
  const texts = listOf(value).map(textOf);
  const set = (index: number, text: string) => {
    const all = [...texts, ''].with(index, text.trim()).filter(Boolean);
    onChange(all.length > 0 ? all : undefined);
  };
  return (
    <span class="rows">
      {[...texts, ''].map((text, index) => (
        <Typed
          id={index === 0 ? id : undefined}
          label={index > 0 ? `${field.label} ${index + 1}` : undefined}
          value={text}
          onChange={(now) => set(index, now)}
        />
      ))}
    </span>
  );
}

export function AmountsControl({ field, id, value, onChange }: ControlProps<'amounts'>) {
  const amounts = isKeys(value) ? value : {};
  const set = (name: string, amount: string) => {
    const all = { ...amounts, [name]: Number(amount) > 0 ? amount : undefined };
    onChange(Object.values(all).some(Boolean) ? all : undefined);
  };
  return (
    <span class="buttons">
      {field.of.map(([name, title], index) => (
        <span class="buttons">
          <Typed
            id={index === 0 ? id : undefined}
            label={`${field.label}: ${title}`}
            value={textOf(amounts[name])}
            isNumber
            atOnce
            onChange={(amount) => set(name, amount)}
          />
          {title}
        </span>
      ))}
    </span>
  );
}

/** The browser's picker knows only codes, so a name such as teal is typed. */
export function ColourControl({ field, id, value, onChange }: ControlProps<'colour'>) {
  const typed = textOf(value);
  return (
    <span class="colour">
      <input
        type="color"
        aria-label={`${field.label}: pick it`}
        value={/^#[\da-f]{6}$/i.test(typed) ? typed : '#ffffff'}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      <Typed id={id} value={typed} onChange={(text) => onChange(text.trim() || undefined)} />
    </span>
  );
}
