// The build writes validators.js beside this file, from schemas/ (scripts/build/1-validators.mjs).
import type { ValidateFunction } from 'ajv';

/** What a schema expects of one value. */
export type Shape = {
  /** In a designer's words: "a whole number". */
  expects: string;
  /** `null` is allowed, and drops a default. */
  nullable?: true;
} & (
  | { type: 'any' | 'text' }
  | { type: 'token'; choices?: string[] }
  | { type: 'list'; items: Shape }
  | { type: 'keys'; keys: Record<string, Shape>; required?: string[] }
  | { type: 'named'; values: Shape }
);

export const SHAPES: Record<'card' | 'case' | 'pack' | 'frozen', Shape>;
export const cardValidator: ValidateFunction;
export const caseValidator: ValidateFunction;
export const packValidator: ValidateFunction;
export const frozenValidator: ValidateFunction;
