// Tries each picture on its own, since Typst would stop at the first bad one and not say whose it is.
import type { CompiledCase } from '../../../compile/compiled.js';
import { type Diagnostic, diagnostic, type Span } from '../../../diagnostics/diagnostic.js';
import type { Card } from '../../../model/bundle.js';
import type { Typeset } from '../host.js';
import { charactersRefused, listCharacters } from './glyphs.js';

export interface PictureUse {
  path: string;
  span: Span;
  card?: Card;
}

/** The paths of the pictures anywhere in a text tree. */
function picturesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('src' in value && typeof value.src === 'string') return [value.src];
  return Object.values(value).flatMap(picturesIn);
}

export function picturesOnCards({ origins }: CompiledCase, cards: Card[]): PictureUse[] {
  return cards.flatMap((card) => {
    const { image, frontImage, front, text, instructions } = card;
    const byKey = {
      image: image ? [image] : [],
      frontImage: frontImage ? [frontImage] : [],
      front: picturesIn(front),
      text: picturesIn(text),
      choose: picturesIn(instructions),
    };
    return Object.entries(byKey).flatMap(([key, paths]) =>
      paths.map((path) => ({ path, card, span: origins.card(card.id, key) })),
    );
  });
}

export function picturesOnSheets({ model, origins }: CompiledCase): PictureUse[] {
  const byKey = {
    intro: model.intro,
    start: model.start.instructions,
    accusation: model.accusation?.text,
    questions: [model.questions, model.solution.answers],
    ratings: model.ratings,
    facts: model.solution.facts,
  };
  return Object.entries(byKey).flatMap(([key, text]) =>
    picturesIn(text).map((path) => ({ path, span: origins.case(key) })),
  );
}

const JPEG = { start: 0xffd8, scan: 0xffda, padding: 0xffff, end: 0xffd9 };

/** Typst takes a JPEG that stops halfway, and would print the rest of it grey. */
export function isCutShort(bytes: Uint8Array): boolean {
  const pairAt = (at: number) => (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
  if (pairAt(0) !== JPEG.start) return false;
  // The segments before the scan are passed over, since a thumbnail in them has an end of its own.
  let at = 2;
  while (pairAt(at) >= 0xff00 && pairAt(at) !== JPEG.scan)
    at += pairAt(at) === JPEG.padding ? 1 : 2 + pairAt(at + 2);
  while (at < bytes.length && pairAt(at) !== JPEG.end) at++;
  return at >= bytes.length;
}

/** What is wrong with a picture, given how it fared alone on a page. */
export function pictureProblem(
  kase: string,
  { span, card }: PictureUse,
  alone: Typeset,
): Diagnostic | undefined {
  const picture = card ? `A picture on card ${card.number} "${card.title}"` : 'This picture';
  const about = { case: kase, subject: card?.id };
  if ('pdf' in alone && alone.warnings.some((warning) => warning.includes('foreign object'))) {
    const message = `${picture} holds HTML (a foreignObject), which is left out in print.`;
    const hint = 'Export it again with its text as outlines, or as a PNG.';
    return diagnostic('unreadable-picture', span, message, { ...about, hint, severity: 'warning' });
  }
  if (!('failure' in alone)) return undefined;
  const characters = charactersRefused(alone.failure);
  if (characters.length > 0) {
    const message = `${picture} has text with ${listCharacters(characters)}, which no font has.`;
    const hint = 'Export it again with its text as outlines, or pass --fonts with a font for this script.';
    return diagnostic('missing-glyph', span, message, { ...about, hint });
  }
  const linked = /linked image (.*) in SVG/.exec(alone.failure)?.[1];
  if (linked !== undefined) {
    const message = `${picture} links to "${linked}", and a picture must be whole in one file.`;
    const hint = 'Export it again with its images embedded.';
    return diagnostic('unreadable-picture', span, message, { ...about, hint });
  }
  if (alone.failure.includes('CMYK')) {
    const message = `${picture} has CMYK colours, and only RGB and grey ones can be printed.`;
    const hint = 'Open it in a picture editor, convert it to RGB and save it again.';
    return diagnostic('unreadable-picture', span, message, { ...about, hint });
  }
  const hint = 'Open it in a picture editor and save it again as PNG, JPEG, GIF, WebP or SVG.';
  return diagnostic('unreadable-picture', span, `${picture} cannot be read: ${alone.failure}.`, {
    ...about,
    hint,
  });
}
