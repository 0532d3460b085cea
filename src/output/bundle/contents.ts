import type { Compiled } from '../../compile/compiled.js';
import type { Bundle } from '../../model/bundle.js';

/** A bundle, with the pictures that it names by their path in it. */
export interface Contents {
  bundle: Bundle;
  assets: Map<string, Uint8Array>;
}

/**
 * What there is to ship, or null where the sources have errors. One case of a pack goes under its own
 * id, so that its bundle cannot take the place of the whole pack's.
 */
export function contentsOf({ bundle, assets }: Compiled, only: string | undefined): Contents | null {
  if (!bundle) return null;
  const { id, title } = (only !== undefined && bundle.cases[0]) || bundle;
  return { bundle: { ...bundle, id, title }, assets };
}
