import type { Outline } from '../../engine/engine.js';
import { useRoute } from '../route.js';
import { useWatched } from '../watched.js';
import { useEditing } from './editing.js';

/** The names of the case that is open. Undefined until the engine has read it. */
export function useOutline(): Outline | undefined {
  const { outlines, home } = useEditing();
  const { case: wanted } = useRoute();
  const all = useWatched(outlines);
  // The cases before the one that was asked for are read only for their persons.
  return home.only === undefined ? (all.find(({ id }) => id === wanted) ?? all[0]) : all.at(-1);
}
