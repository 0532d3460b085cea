import type { Case } from './bundle.js';

/** Every word that Casewright itself puts before players. `{name}` is a slot to fill. */
export const WORDS = {
  clue: 'Clue',
  questions: 'Questions',
  answers: 'Answers',
  person: 'Person',
  news: 'News',
  location: 'Location',
  object: 'Object',
  event: 'Event',
  interrogation: 'Interrogation',
  help: 'Help',
  finale: 'Finale',
  report: 'Investigation report',
  epilogue: 'Epilogue',
  stop: 'Stop',
  deck: 'Deck {number}',
  labelled: '{kind} {label}',
  hourSpan: '{from} to {to}',
  exit: 'Exit: {exit}',
  stopText: 'Do not look beneath this card until the game tells you to.',
  scanQuestions: 'When the investigation is over, scan this code for the questions.',
  scanAnswers: 'When everybody has answered, scan this code for the answers.',
};

export type WordKey = keyof typeof WORDS;

/** A generated phrase in the case's language. */
export function say(
  kase: Pick<Case, 'words'>,
  key: WordKey,
  slots: Record<string, string | number> = {},
): string {
  const template = kase.words[key] ?? WORDS[key];
  return template.replace(/\{(\w+)\}/g, (whole, slot: string) =>
    Object.hasOwn(slots, slot) ? String(slots[slot]) : whole,
  );
}
