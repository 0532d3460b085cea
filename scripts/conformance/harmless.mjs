// The faults that no trace can show, as `npm run mutate` names them.
export const HARMLESS = [
  // They guard against a labyrinth that the compiler refuses.
  'walkLabyrinth: passed.add(at); -> ;',
  'walkLabyrinth: if (!branch) return { path, stuckAt: at, because: "no-letter" }; -> false',
  'walkLabyrinth: if (other) return { path, stuckAt: at, because: "several-letters" }; -> false',
  'finaleCardOf: if (!("exit" in walk)) return void 0; -> false',
  'accuse: if (!finale) return "no-exit"; -> false',
  // Only a saved game can have a budget other than its case's.
  'setUp: if (budget !== void 0) table.budget = budget; -> false',
  'setUp: table.budget = budget; -> ;',
  // The code gives the same results with these.
  'finaleCardOf: if (!kase.accusation) return void 0; -> false',
  'addTo: if (table.tokens) table.tokens[tokenOf(counter)] = count; -> true',
  'findOption: exact >= 0 -> >',
  'startGame: typeof carried === "object" ? [...carried] : [] -> true',
  'playerView: state.hour === null ? null : kase.hours[state.hour] ?? null -> false',
];
