import type { Prose } from '../../parse/markdown/markdown.js';
import type { Context } from '../lower/context.js';
import type { NamedAs, Reference } from '../names/names.js';

export type Mentioned = NamedAs<'card' | 'deck' | 'location'>;

/** A piece of Markdown that is being read. */
export interface Passage {
  prose: Prose;
  /** The file from which the paths of its pictures go. */
  path: string;
  context: Context;
  /** Those met so far. */
  mentions: { named: Mentioned; reference: Reference }[];
  /** In a translation, what a person or location is called. */
  titleOf?: (named: Mentioned) => string | undefined;
}
