// The controls that offer the case's own names, and only those that are legal in their place.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Definition } from '../../../../compile/names/symbols.js';
import { fold, idFor } from '../../../../parse/names.js';
import { accepts, type Slot } from '../../../../workspace/editor/completion/slots.js';
import { groupBy } from '../../../player/parts/group.js';
import { Icon } from '../../../player/parts/icon.js';
import type { Outline } from '../../engine/engine.js';
import { type Clauses, readClauses, writeClauses } from '../editing/clauses.js';
import { type ControlProps, listOf, shortest, textOf, useSurroundings } from './field.js';
import { Typed } from './typed.js';

export function labelOf({ kind, id, title, number }: Definition): string {
  if (kind === 'deck') return id === number ? `Deck ${number}` : `Deck ${number}: ${id}`;
  return kind === 'card' && number ? `${title} (${number})` : (title ?? id);
}

/** What a name stands for, however it was typed. */
export function definitionOf({ definitions }: Outline, typed: string): Definition | undefined {
  const id = fold(typed);
  return definitions.find((one) => one.id === id) ?? definitions.find((one) => one.number === typed);
}

interface OptionsProps {
  slot: Slot;
  /** As typed. */
  without?: string[];
}

function Options({ slot, without = [] }: OptionsProps) {
  const { outline, self } = useSurroundings();
  const taken = new Set([self, ...without.map((name) => definitionOf(outline, name)?.id)]);
  const legal = outline.definitions.filter((one) => accepts(slot, one) && !taken.has(one.id));
  return (
    <>
      {[...groupBy(legal, ({ kind }) => kind)].map(([kind, names]) => (
        <optgroup label={`${kind[0]?.toUpperCase()}${kind.slice(1)}s`}>
          {names.map((one) => (
            <option value={one.id}>{labelOf(one)}</option>
          ))}
        </optgroup>
      ))}
    </>
  );
}

function Adder({ id, onAdd, ...options }: OptionsProps & { id: string; onAdd(name: string): void }) {
  const add = (select: HTMLSelectElement) => {
    const name = select.value;
    select.value = '';
    if (name) onAdd(name);
  };
  return (
    <select id={id} class="adder" onChange={(event) => add(event.currentTarget)}>
      <option value="">Add…</option>
      <Options {...options} />
    </select>
  );
}

function Chip({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove(): void;
  children?: ComponentChildren;
}) {
  const definition = definitionOf(useSurroundings().outline, name);
  const label = definition ? labelOf(definition) : name;
  return (
    <span class="chip picked">
      {children}
      {label}
      <button type="button" class="bare" aria-label={`Remove ${label}`} onClick={onRemove}>
        <Icon name="close" />
      </button>
    </span>
  );
}

export function NameControl({ field, id, value, onChange }: ControlProps<'name'>) {
  const typed = textOf(value);
  const known = definitionOf(useSurroundings().outline, typed);
  return (
    <select
      id={id}
      value={known?.id ?? typed}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">None</option>
      {typed && !known && <option>{typed}</option>}
      <Options slot={field.slot} />
    </select>
  );
}

export function NamesControl({ field, id, value, onChange }: ControlProps<'names'>) {
  const names = listOf(value).map(textOf);
  const add = (name: string) => onChange(shortest([...new Set([...names, name])]));
  return (
    <span class="buttons">
      {names.map((name, index) => (
        <Chip name={name} onRemove={() => onChange(shortest(names.toSpliced(index, 1)))} />
      ))}
      {field.slot === 'learn' ? (
        <FactAdder id={id} onAdd={add} />
      ) : (
        <Adder id={id} slot={field.slot} without={names} onAdd={add} />
      )}
    </span>
  );
}

/** A fact comes to be by being taught, so any new name will do. */
function FactAdder({ id, onAdd }: { id: string; onAdd(name: string): void }) {
  const facts = useSurroundings().outline.definitions.filter(({ kind }) => kind === 'fact');
  const add = (input: HTMLInputElement) => {
    const name = idFor(input.value);
    if (name === undefined) return;
    input.value = '';
    onAdd(name);
  };
  return (
    <>
      <input
        type="text"
        id={id}
        class="adder"
        list={`${id}-facts`}
        placeholder="Name a fact…"
        onChange={(event) => add(event.currentTarget)}
      />
      <datalist id={`${id}-facts`}>
        {facts.map((fact) => (
          <option value={fact.id} />
        ))}
      </datalist>
    </>
  );
}

/** Names joined by "and" or by "or" are picked. Anything deeper is typed. */
export function ConditionControl({ field, id, value, onChange }: ControlProps<'condition'>) {
  const [wantsText, setWantsText] = useState(false);
  const clauses = readClauses(value);
  if (!clauses || wantsText) {
    const typed = listOf(value).map((part, _, all) => (all.length > 1 ? `(${textOf(part)})` : textOf(part)));
    const text = clauses ? (writeClauses(clauses) ?? '') : typed.join(' and ');
    return (
      <span class="rows">
        <Typed id={id} value={text} onChange={(now) => onChange(now.trim() || undefined)} />
        <span class="hint">
          Names with and, or, not and brackets; 2 of (a, b, c); a token or the hour, as in coins &gt;= 2.
        </span>
      </span>
    );
  }
  const { parts, joint } = clauses;
  const set = (changes: Partial<Clauses>) => onChange(writeClauses({ ...clauses, ...changes }));
  return (
    <span class="buttons">
      {parts.length > 1 && (
        <select
          aria-label={`${field.label}: how many`}
          value={joint}
          onChange={() => set({ joint: joint === 'and' ? 'or' : 'and' })}
        >
          <option value="and">All of</option>
          <option value="or">Any of</option>
        </select>
      )}
      {parts.map((part, index) => (
        <Chip name={part.name} onRemove={() => set({ parts: parts.toSpliced(index, 1) })}>
          {field.slot !== 'evidence' && (
            <button
              type="button"
              class="bare sense"
              title="Switch between “has” and “has not”"
              onClick={() => set({ parts: parts.with(index, { ...part, not: !part.not }) })}
            >
              {part.not ? 'has not' : 'has'}
            </button>
          )}
        </Chip>
      ))}
      <Adder
        id={id}
        slot={field.slot}
        without={parts.map(({ name }) => name)}
        onAdd={(name) => set({ parts: [...parts, { name, not: false }] })}
      />
      <button
        type="button"
        class="small quiet"
        aria-label={`${field.label}: type it`}
        onClick={() => setWantsText(true)}
      >
        Type it
      </button>
    </span>
  );
}
