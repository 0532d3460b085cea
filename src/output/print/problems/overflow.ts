// Turns the templates' notes of text that does not fit into errors for the designer.
import type { CompiledCase, KeyPath } from '../../../compile/compiled.js';
import { type Diagnostic, diagnostic } from '../../../diagnostics/diagnostic.js';
import type { Card, Case } from '../../../model/bundle.js';
import { indexOf } from '../../../model/cards.js';
import { plainText } from '../../../model/text.js';
import { countWords, wordsIn } from '../../../model/word-count.js';
import { captionOf } from '../../../runtime/faces.js';
import { isLarge } from '../cards/printed-card.js';
import type { Overflow } from '../notes.js';
import { LEAST_SIZE } from '../options.js';
import type { Order } from '../order.js';

const EVEN_SO = `even at ${LEAST_SIZE} pt`;

/** Undefined where cutting every word would not be enough. */
function tooMany(words: number, { excess, prose }: Overflow): string | undefined {
  if (words === 0 || excess >= prose) return undefined;
  // Lines are not full, so one word more is asked for than the heights alone suggest.
  const count = Math.min(words, Math.ceil((words * excess) / prose) + 1);
  return `about ${count} of its ${words} words are too many`;
}

export function cardOverflow({ model, origins, options }: Order, overflow: Overflow): Diagnostic {
  const [id = '', side] = overflow.id.split(' ');
  const card = indexOf(model).card(id);
  if (side === 'hint') {
    const message = `A hint for card ${card.number} "${card.title}" does not fit on a card, ${EVEN_SO}.`;
    const about = { hint: 'Shorten it, or make two of it.', case: model.id, subject: id };
    return diagnostic('text-too-long', origins.card(id, 'hints'), message, about);
  }
  const { key, what, words, others } = side === 'hidden' ? hiddenParts(card) : visibleParts(card);
  const surplus = tooMany(words, overflow);
  const name = `card ${card.number} "${card.title}"`;
  const message = surplus
    ? `The ${what} of ${name} does not fit, ${EVEN_SO}: ${surplus}.`
    : `The ${side} side of ${name} does not fit, ${EVEN_SO}: its ${others} fill it on their own.`;
  const larger =
    options.size || isLarge(card, options) ? ', or print at a larger size' : ', or print with --large-cards';
  const hint = `${surplus ? 'Shorten it' : 'Simplify them'}, move some of it to another card${larger}.`;
  const span = surplus ? origins.card(id, key) : origins.card(id);
  return diagnostic('text-too-long', span, message, { hint, case: model.id, subject: id });
}

function hiddenParts(card: Card) {
  return { key: 'text', what: 'text', words: wordsIn(card.text), others: 'title, pictures and instructions' };
}

function visibleParts(card: Card) {
  const words = countWords(plainText(captionOf(card) ?? []));
  return { key: 'front', what: 'caption', words, others: 'names, hours and lock' };
}

function sheetPart(kase: Case, id: string): { path: KeyPath; what: string; words?: number } {
  const [kind, ...rest] = id.split(' ');
  const name = `"${rest.join(' ')}"`;
  switch (kind) {
    case 'intro':
      return { path: ['intro'], what: 'The intro', words: wordsIn(kase.intro) };
    case 'labyrinth':
      return {
        path: ['accusation', 'text'],
        what: 'The text above the labyrinth',
        words: wordsIn(kase.accusation?.text ?? []),
      };
    case 'exit':
      return { path: ['accusation', 'labyrinth'], what: `The name of the exit ${name}` };
    case 'side':
    case 'district':
      return { path: ['board'], what: `The name of the ${kind} ${name}` };
    case 'token':
      return { path: ['tokens'], what: `The title of the token ${name}` };
    case 'rules':
      return { path: ['start'], what: 'The set-up, with the rules below it,' };
    case 'questions':
      return { path: ['questions'], what: 'The list of questions' };
    default:
      return { path: ['hours'], what: 'The list of hours and marks' };
  }
}

export function sheetOverflow({ model, origins }: CompiledCase, overflow: Overflow): Diagnostic {
  const { path, what, words = 0 } = sheetPart(model, overflow.id);
  const surplus = tooMany(words, overflow);
  const message = `${what} does not fit on its sheet, ${EVEN_SO}${surplus ? `: ${surplus}` : ''}.`;
  return diagnostic('text-too-long', origins.case(...path), message, { hint: 'Shorten it.', case: model.id });
}
