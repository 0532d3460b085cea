import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Labyrinth } from '../../src/model/bundle.js';

/** Every junction is reachable; the other branches lead anywhere, backwards and to themselves too. */
export function tangledLabyrinth(junctions: number, branches: number, exits: number, seed = 1): Labyrinth {
  const random = xoroshiro128plus(seed);
  let exitsUsed = 0;
  const leadAnywhere = () =>
    uniformInt(random, 0, 1) === 0
      ? { exit: `gate ${exitsUsed++ % exits}` }
      : { junction: `j${uniformInt(random, 0, junctions - 1)}` };
  return {
    start: 'j0',
    junctions: Array.from({ length: junctions }, (_, index) => ({
      id: `j${index}`,
      branches: Array.from({ length: branches }, (_, branch) => ({
        letter: String.fromCharCode(65 + ((index * branches + branch) % 26)),
        ...(branch === 0 && index + 1 < junctions ? { junction: `j${index + 1}` } : leadAnywhere()),
      })),
    })),
  };
}
