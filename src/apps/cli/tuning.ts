// A case of the published size is proved before V8's optimiser has warmed up, and most of that time the
// optimiser is busy inlining the search into itself. Without inlining such a check ends about a quarter
// sooner, while a long one would take half as long again. The flag changes speed and nothing else.
import { setFlagsFromString } from 'node:v8';
import type { Compiled } from '../../compile/compiled.js';

const MOST_CARDS_IN_A_SHORT_CHECK = 400;
/** That of Node 20. Later versions have a quick middle tier, and may not know the flag. */
const MEASURED_V8 = '11.';

export function tuneFor({ cases }: Compiled): void {
  if (!process.versions.v8.startsWith(MEASURED_V8)) return;
  const cards = cases.reduce((sum, { model }) => sum + model.cards.length, 0);
  setFlagsFromString(cards > MOST_CARDS_IN_A_SHORT_CHECK ? '--turbo-inlining' : '--no-turbo-inlining');
}
