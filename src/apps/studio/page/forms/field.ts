// What a form is made of. Each field stands for one key of the YAML.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Yaml, YamlKeys } from '../../../../edit/yaml-text.js';
import type { Slot } from '../../../../workspace/editor/completion/slots.js';
import type { Outline } from '../../engine/engine.js';
import type { FileKind } from '../editing/files.js';

export type Choice = [value: string, label: string];

export type Control =
  | { type: 'text' | 'prose' | 'number' | 'flag' | 'texts' | 'hours' | 'colour' }
  | { type: 'file'; holds: FileKind }
  | { type: 'choice'; choices: Choice[]; none: string }
  | { type: 'name' | 'names' | 'condition'; slot: Slot }
  /** How many of each: tokens, or discs. */
  | { type: 'amounts'; of: Choice[] }
  | { type: 'keys'; fields: Field[] }
  /** A list of sets of keys. */
  | { type: 'items'; noun: string; fields: Field[]; fresh: YamlKeys }
  /** Things by the names that the designer gives them. */
  | { type: 'named'; noun: string; fields: Field[]; fresh(name: string): YamlKeys };

export type Field = Control & {
  key: string;
  label: string;
  hint?: string;
  /** Shown only once it has a value, or is asked for. */
  rare?: boolean;
};

export interface ControlProps<Type extends Control['type']> {
  field: Field & { type: Type };
  /** Of the element that the field's label belongs to. */
  id: string;
  value: Yaml | undefined;
  onChange(value: Yaml | undefined): void;
}

export interface Surroundings {
  outline: Outline;
  /** The id of the card that is being changed, which its own pickers leave out. */
  self?: string;
  /** The one that holds the keys, from which their paths go. */
  file: string;
}

export const FormContext = createContext<Surroundings | undefined>(undefined);

export function useSurroundings(): Surroundings {
  const surroundings = useContext(FormContext);
  if (!surroundings) throw new Error('No form is open.');
  return surroundings;
}

/** One value needs no list round it. */
export function listOf(value: Yaml | undefined): Yaml[] {
  if (value === undefined || value === '') return [];
  return Array.isArray(value) ? value : [value];
}

export function shortest(items: Yaml[]): Yaml | undefined {
  return items.length > 1 ? items : items[0];
}

export function textOf(value: Yaml | undefined): string {
  return listOf(value)
    .filter((item) => typeof item === 'string')
    .join(', ');
}
