// Where the pictures of a case stand, and what can be wrong with them.
import { type Diagnostic, diagnostic, type Span } from '../../../diagnostics/diagnostic.js';
import type { Card } from '../../../model/bundle.js';
import { isLarge, sizeOf } from '../cards/printed-card.js';
import { DPI, PAPERS, type Size } from '../options.js';
import type { Order } from '../order.js';
import { printedDress } from '../style.js';
import { charactersRefused, listCharacters } from './glyphs.js';

export interface PictureUse {
  path: string;
  span: Span;
  /** The card or sheet on which it stands. */
  room: Size;
  card?: Card;
}

/** The paths of the pictures anywhere in a text tree. */
function picturesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('src' in value && typeof value.src === 'string') return [value.src];
  return Object.values(value).flatMap(picturesIn);
}

export function picturesOnCards({ model, origins, options }: Order, cards: Card[]): PictureUse[] {
  return cards.flatMap((card) => {
    const { image, frontImage, front, text, instructions, hints } = card;
    const room = sizeOf(model, isLarge(card, options), options);
    // Its hints wear the look of the case.
    const wearers = hints ? [card, { ...card, look: undefined }] : [card];
    const art = wearers.flatMap((wearer) => {
      const dress = printedDress(model, wearer, options);
      return (['back', 'face', 'frame'] as const).flatMap((key) => {
        const path = dress[key];
        if (path === undefined || path === 'none') return [];
        const isOwn = wearer.look?.[key] !== undefined;
        return isOwn
          ? { path, room, card, span: origins.card(card.id, 'look', key) }
          : { path, room, span: origins.case('look', key) };
      });
    });
    const byKey = {
      image: image ? [image] : [],
      frontImage: frontImage ? [frontImage] : [],
      front: picturesIn(front),
      text: picturesIn(text),
      choose: picturesIn(instructions),
      hints: picturesIn(hints),
    };
    const own = Object.entries(byKey).flatMap(([key, paths]) =>
      paths.map((path) => ({ path, room, card, span: origins.card(card.id, key) })),
    );
    return [...own, ...art];
  });
}

export function picturesOnSheets({ model, origins, options }: Order): PictureUse[] {
  const { cover, board = {} } = model.look ?? {};
  const byKey = {
    intro: model.intro,
    start: model.start.instructions,
    accusation: model.accusation?.text,
    questions: [model.questions, model.solution.answers],
    ratings: model.ratings,
    facts: model.solution.facts,
    misses: [model.misses, model.cards.map(({ otherwise }) => otherwise)],
  };
  const room = PAPERS[options.paper];
  const inText = Object.entries(byKey).flatMap(([key, text]) =>
    picturesIn(text).map((path) => ({ path, room, span: origins.case(key) })),
  );
  const onBoard = Object.entries(board).map(([name, path]) => {
    const sheets = Math.ceil((model.board.find((side) => side.name === name)?.districts.length ?? 1) / 2);
    return { path, room: { ...room, width: sheets * room.width }, span: origins.case('look', 'board', name) };
  });
  const onIntro = cover === undefined ? [] : [{ path: cover, room, span: origins.case('look', 'cover') }];
  return options.lowInk ? inText : [...inText, ...onBoard, ...onIntro];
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

function describe({ card }: PictureUse): string {
  return card ? `A picture on card ${card.number} "${card.title}"` : 'This picture';
}

export function holdsHtml(kase: string, use: PictureUse, bytes: Uint8Array): Diagnostic | undefined {
  if (!use.path.endsWith('.svg') || !new TextDecoder().decode(bytes).includes('<foreignObject'))
    return undefined;
  const message = `${describe(use)} holds HTML (a foreignObject), which is left out in print.`;
  const hint = 'Export it again with its text as outlines, or as a PNG.';
  return diagnostic('unreadable-picture', use.span, message, {
    case: kase,
    subject: use.card?.id,
    hint,
    severity: 'warning',
  });
}

export function lowResolution(kase: string, use: PictureUse, pixels: Size, dpi: number): Diagnostic {
  const message = `${describe(use)} prints at only ${dpi} dpi, and will look blurred.`;
  const wanted = Math.ceil((pixels.width * DPI) / Math.max(1, dpi) / 10) * 10;
  const hint = `It is ${pixels.width} pixels wide. Use one of about ${wanted}, or an SVG.`;
  return diagnostic('low-resolution', use.span, message, { case: kase, subject: use.card?.id, hint });
}

/** Why Typst refused a picture that stood alone on a page. */
export function pictureProblem(kase: string, use: PictureUse, failure: string): Diagnostic {
  const [picture, { span }] = [describe(use), use];
  const about = { case: kase, subject: use.card?.id };
  const characters = charactersRefused(failure);
  if (characters.length > 0) {
    const message = `${picture} has text with ${listCharacters(characters)}, which no font has.`;
    const hint = 'Export it again with its text as outlines, or pass --fonts with a font for this script.';
    return diagnostic('missing-glyph', span, message, { ...about, hint });
  }
  const linked = /linked image (.*) in SVG/.exec(failure)?.[1];
  if (linked !== undefined) {
    const message = `${picture} links to "${linked}", and a picture must be whole in one file.`;
    const hint = 'Export it again with its images embedded.';
    return diagnostic('unreadable-picture', span, message, { ...about, hint });
  }
  if (failure.includes('CMYK')) {
    const message = `${picture} has CMYK colours, and only RGB and grey ones can be printed.`;
    const hint = 'Open it in a picture editor, convert it to RGB and save it again.';
    return diagnostic('unreadable-picture', span, message, { ...about, hint });
  }
  const hint = 'Open it in a picture editor and save it again as PNG, JPEG, GIF, WebP or SVG.';
  return diagnostic('unreadable-picture', span, `${picture} cannot be read: ${failure}.`, {
    ...about,
    hint,
  });
}
