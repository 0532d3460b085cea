// Makes a labyrinth in rows of junctions. Everybody passes one junction of each row, so every path
// is as long as the culprit's. Crowds are merged wherever they can still be sorted in the rows that
// are left, which keeps the rows narrow. Of several tries, the tidiest is kept.
import type { Junction, Labyrinth } from '../../model/bundle.js';
import type { Dice } from './dice.js';
import { split } from './forks.js';
import { ALPHABET } from './letters.js';
import type { Sorter, Walker } from './sorter.js';

const TRIES = 40;
const LEAST_ROWS = 3;

export interface Brief {
  walkers: Walker[];
  /** Every exit that has a finale card. Each gets a branch, even if nobody takes it. */
  exits: string[];
  culpritExit: string;
}

interface Stop extends Junction {
  crowd: Walker[];
}

/** The sorter must have found nobody inseparable. */
export function designLabyrinth(brief: Brief, sorter: Sorter, dice: Dice): Labyrinth {
  let rows = Math.min(LEAST_ROWS, sorter.familyCount);
  while (!sorter.canSort(brief.walkers, rows)) rows += 1;
  const tries = Array.from({ length: TRIES }, () => new Draft(brief, sorter, dice).draw(rows));
  const best = tries.reduce((a, b) => (untidiness(b) < untidiness(a) ? b : a));
  const junctions = best.map(({ id, branches }) => ({
    id,
    branches: branches.toSorted((a, b) => (a.letter < b.letter ? -1 : 1)),
  }));
  return { start: best[0]?.id ?? '', junctions };
}

class Draft {
  private readonly stops: Stop[] = [];

  constructor(
    private readonly brief: Brief,
    private readonly sorter: Sorter,
    private readonly dice: Dice,
  ) {}

  draw(rows: number): Stop[] {
    let row = [this.addStop(this.brief.walkers)];
    for (let ahead = rows; ; ahead -= 1) {
      const next: Stop[] = [];
      const unused = row.map((stop) => this.branch(stop, ahead, next));
      for (const [index, stop] of row.entries()) {
        if (stop.branches.length < 2) this.addDecoy(stop, next, unused[index]);
      }
      if (ahead === 1) break;
      row = next;
    }
    this.evenOutExits(row);
    return this.stops;
  }

  private addStop(crowd: Walker[]): Stop {
    let id = `j${this.stops.length + 1}`;
    // A branch names where it leads, so a junction cannot share its name with an exit.
    while (this.brief.exits.includes(id)) id += 'j';
    const stop = { id, branches: [], crowd };
    this.stops.push(stop);
    return stop;
  }

  /** Sends a stop's crowd on to the next row. Gives the letters of its fork that nobody took. */
  private branch(stop: Stop, ahead: number, next: Stop[]): string[] {
    const [fork = []] = this.dice.shuffled(this.sorter.firstForks(stop.crowd, ahead));
    const parts = split(stop.crowd, fork);
    for (const [index, letter] of fork.entries()) {
      const part = parts[index] ?? [];
      if (!part[0]) continue;
      if (ahead === 1) stop.branches.push({ letter, exit: part[0].exit });
      else stop.branches.push({ letter, junction: this.join(part, stop, ahead - 1, next).id });
    }
    return fork.filter((_, index) => parts[index]?.length === 0);
  }

  private join(part: Walker[], from: Stop, ahead: number, row: Stop[]): Stop {
    const shared = this.dice
      .shuffled(row)
      .find((stop) => !leadsTo(from, stop) && this.sorter.canSort([...stop.crowd, ...part], ahead));
    if (shared) {
      shared.crowd = [...shared.crowd, ...part];
      return shared;
    }
    const stop = this.addStop(part);
    row.push(stop);
    return stop;
  }

  /** A branch that nobody takes, so that a junction is a real fork to look at. */
  private addDecoy(stop: Stop, next: Stop[], preferred: string[] = []): void {
    const letter = preferred[0] ?? freeLetter(stop);
    if (letter === undefined) return;
    const [junction] = this.dice.shuffled(next).filter((other) => !leadsTo(stop, other));
    const exits = this.brief.exits.filter((exit) => waysTo(exit, [stop]) === 0);
    const [exit] = exits.sort((a, b) => waysTo(a, this.stops) - waysTo(b, this.stops));
    if (junction) stop.branches.push({ letter, junction: junction.id });
    else if (exit !== undefined) stop.branches.push({ letter, exit });
  }

  /** Every exit needs a way to it, and the culprit's must not be the one that has the fewest. */
  private evenOutExits(lastRow: Stop[]): void {
    const { exits, culpritExit } = this.brief;
    const ways = (exit: string) => waysTo(exit, this.stops);
    const addWay = (exit: string): boolean => {
      const open = lastRow.filter((stop) => waysTo(exit, [stop]) === 0 && freeLetter(stop));
      const [stop] = open.sort((a, b) => a.branches.length - b.branches.length);
      stop?.branches.push({ letter: freeLetter(stop) ?? '', exit });
      return stop !== undefined;
    };
    for (const exit of exits) if (ways(exit) === 0) addWay(exit);
    const others = exits.filter((exit) => exit !== culpritExit);
    let added = others.length > 0;
    while (added && others.every((exit) => ways(exit) > ways(culpritExit))) added = addWay(culpritExit);
  }
}

function freeLetter({ crowd, branches }: Stop): string | undefined {
  const taken = [...crowd.flatMap(({ letters }) => letters), ...branches.map(({ letter }) => letter)];
  return ALPHABET.find((letter) => !taken.includes(letter));
}

function leadsTo(from: Junction, to: Junction): boolean {
  return from.branches.some((branch) => 'junction' in branch && branch.junction === to.id);
}

function waysTo(exit: string, junctions: Junction[]): number {
  return junctions.flatMap(({ branches }) => branches).filter((one) => 'exit' in one && one.exit === exit)
    .length;
}

/** Counts branches, and more for those that end in the same place or ask what was just asked. */
function untidiness(stops: Stop[]): number {
  const faults = stops.map((stop) => {
    const ends = new Set(stop.branches.map((branch) => ('exit' in branch ? branch.exit : branch.junction)));
    const letters = stop.branches.map(({ letter }) => letter);
    const askedBefore = stops.filter(
      (from) => leadsTo(from, stop) && from.branches.some(({ letter }) => letters.includes(letter)),
    );
    return letters.length + 3 * (letters.length - ends.size) + 2 * askedBefore.length;
  });
  return faults.reduce((sum, fault) => sum + fault, 0);
}
