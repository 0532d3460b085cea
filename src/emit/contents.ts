import type { Compiled } from '../compile/compiled.js';
import type { Bundle, Case } from '../model/bundle.js';

/** A bundle, with the pictures that it names by their path in it. */
export interface Contents {
  bundle: Bundle;
  assets: Map<string, Uint8Array>;
}

/**
 * What there is to ship, or null where the sources have errors. If one case of a pack was asked for,
 * that case is shipped alone, because the others have not been checked.
 */
export function contentsOf({ bundle, cases, assets }: Compiled, only: string | undefined): Contents | null {
  if (only === undefined) return bundle && { bundle, assets };
  const kase = cases[0]?.model;
  if (!kase) return null;
  const json = JSON.stringify(kase);
  const used = [...assets].filter(([path]) => json.includes(`"${path}"`));
  return { bundle: bundleOfOne(kase, bundle), assets: new Map(used) };
}

function bundleOfOne(kase: Case, pack: Bundle | null): Bundle {
  const { id, title, players, age, minutes, language } = kase;
  const about = Object.entries({ players, age, minutes, language, data: pack?.data });
  const given = Object.fromEntries(about.filter(([, value]) => value !== undefined));
  return { format: 1, needs: pack?.needs ?? [], id, title, ...given, cases: [kase] };
}
