// Every step by which the search avoids work. None may change a verdict, so the tests switch each one
// off in turn and compare. Without some of them, a case of full size is undecided.
export const SHORTCUTS = [
  'slice',
  'memo',
  'bound',
  'harmless-moves',
  'stubborn-sets',
  'safe-options',
  'no-idle-waits',
  'easier-rules',
  'witnesses',
  'known-plays',
  'groups',
  'assured',
  'dormant-threats',
  'doomed-options',
  'followers',
] as const;

export type Shortcut = (typeof SHORTCUTS)[number];
