// What a translator is told of each text: whose it is, where it stands, and how much room it has.
import type { CompiledCase, KeyPath } from '../../compile/compiled.js';
import type { Text } from '../../compile/translate/texts.js';
import type { Span } from '../../diagnostics/diagnostic.js';
import type { Card, Case } from '../../model/bundle.js';
import { NAMED_SIZES } from '../../model/card-sizes.js';
import { pluralRules } from '../../model/grammar.js';
import { plainText } from '../../model/text.js';
import { placeOf } from '../../parse/markdown/markdown.js';
import { spanOf } from '../../parse/source.js';

/** By the last name in a key. */
const CARD_PARTS: Record<string, string> = {
  title: 'the title, on the hidden side',
  text: 'the text, on the hidden side',
  front: 'the caption, on the visible side. Players see it before they pay',
  emotion: "somebody's reaction, on the hidden side",
  imageAlt: 'describes the picture on the hidden side to those who cannot see it',
  frontImageAlt: 'describes the picture on the visible side to those who cannot see it',
  hint: 'a hint for finding it',
  otherwise: 'the reply to a pair with this card that leads nowhere',
  code: 'what players enter to find it. Write one code on each line; any of them will do. The puzzle must still lead to it',
};

/** By the first name in a key. */
const CASE_PARTS: Record<string, string> = {
  title: 'The title.',
  intro: 'The intro, which is read aloud.',
  deck: 'The title of a deck.',
  location: 'The name of a location.',
  token: 'The name of a token, as in "Pay 2 … tokens".',
  side: 'A side of the board.',
  district: 'A district of the board.',
  hour: 'An hour on the clock.',
  exit: 'An exit of the labyrinth.',
  question: 'Part of a question at the end of the case.',
  rating: 'What players are told for their score.',
  accusation: 'What players read before they accuse.',
  misses: 'What players read when a code or a pair leads nowhere.',
  fact: 'Optional: explains a fact on the solution sheet, which players do not see.',
  look: 'Printed with the cards: the credits, or the mark of a draft.',
  picture:
    'Optional: the path of a picture to show in its place, from the folder that holds "translations". Leave it empty to keep this one.',
};

export function notesOn(text: Text, language: string, isPack: boolean): string[] {
  const { key, source, kind, kase, card } = text;
  if (kind === 'phrase') return [aboutPhrase(key, language)];
  const names = (isPack && key.startsWith(`${kase?.id}/`) ? key.slice(key.indexOf('/') + 1) : key).split('/');
  const notes =
    card && kase && kind !== 'picture'
      ? aboutCard(card, names[2] ?? '', kase)
      : [CASE_PARTS[names[0] ?? ''] ?? ''];
  const question = names[0] === 'question' && names[2] !== 'ask' && kase?.questions[Number(names[1]) - 1];
  if (question) notes.push(`The question: ${plainText(question.ask)}`);
  if (source.includes('[['))
    notes.push('Leave the names in [[ ]] as they are. Your own words go after a bar: [[name|words]].');
  return notes.filter((note) => note !== '');
}

function aboutCard(card: Card, part: string, kase: Case): string[] {
  const location = kase.locations.find(({ id }) => id === card.location);
  const what =
    part === 'title' && card.kind === 'person' ? 'the name, on the visible side' : (CARD_PARTS[part] ?? part);
  const notes = [
    `Card ${card.number} "${card.title}" (${card.kind}${location ? `, at ${location.title}` : ''}): ${what}.`,
  ];
  if (part === 'text') notes.push(`Room: about ${roomOn(card, kase)} words, at the smallest type.`);
  else if (part === 'title' || part === 'front')
    notes.push(`Room: ${part === 'title' ? 'one or two lines' : 'a few lines'}.`);
  return notes;
}

/** A poker card with nothing else on it holds about 170 words. Only `print` can say whether a text fits. */
function roomOn(card: Card, kase: Case): number {
  const isLarge = card.number.includes('-A');
  const size = kase.look?.sizes?.[isLarge ? 'large' : 'small'] ?? NAMED_SIZES[isLarge ? 'large' : 'poker'];
  const whole = (170 * (size?.width ?? 0) * (size?.height ?? 0)) / (63.5 * 88.9);
  const instructions = card.instructions.reduce(
    (sum, line) => sum + plainText(line).split(' ').length + 6,
    0,
  );
  return Math.max(10, Math.floor((whole * (card.image ? 0.6 : 1) - instructions) / 10) * 10);
}

function aboutPhrase(key: string, language: string): string {
  const note = "One of Casewright's own phrases. Leave each {slot} as it is.";
  const form = key.split('.')[1];
  if (form === undefined) return note;
  const rules = pluralRules(language);
  const numbers = Array.from({ length: 30 }, (_, number) => number).filter(
    (number) => rules.select(number) === form,
  );
  return `${note} Optional: its form for ${numbers.slice(0, 5).join(', ') || 'very large numbers'}${numbers.length > 5 ? ' and so on' : ''}.`;
}

/** Where the original was typed, if that is in one place. */
export function originOf(
  { key, kind, card, written }: Text,
  compiled: CompiledCase | undefined,
): Span | undefined {
  const [prose] = written?.pieces ?? [];
  if (prose?.nodes[0]) return spanOf(placeOf(prose.nodes[0], prose));
  if (!card || kind === 'picture') return undefined;
  const part = key.slice(key.lastIndexOf('/') + 1);
  const path: KeyPath = part === 'title' ? [] : [part];
  return compiled?.origins.card(card.id, ...path);
}
