// The two sides of a card in a terminal. Everything here comes from the player view.
import { forOneLine } from '../../../diagnostics/render/escape.js';
import type { Case } from '../../../model/bundle.js';
import { say } from '../../../model/words.js';
import type { VisibleSide } from '../../../runtime/faces.js';
import type { CardView } from '../../../runtime/view.js';
import { count } from '../terminal.js';
import { blockLines, inlineText, item, pageWidth, paint, spaced, styled, wrap } from './text.js';

type Speaker = Pick<Case, 'words'>;

/** What kind of card it is, where that tells players anything. */
function kindOf(speaker: Speaker, { kind, label, location, title }: VisibleSide): string {
  if (label !== undefined) return say(speaker, 'labelled', { kind: say(speaker, kind), label });
  return title ?? location ?? (kind === 'clue' ? '' : say(speaker, kind));
}

function described(file: string, description: string | undefined): string {
  return description ? `${file} (${description})` : file;
}

/** A face-down card on one line: its number, what it shows, and what it takes to turn it. */
export function visibleLine(speaker: Speaker, visible: VisibleSide): string {
  const { number, caption, image, district, time, cost, price, lock } = visible;
  const name = [forOneLine(kindOf(speaker, visible)), inlineText(caption ?? [])].filter(Boolean).join(': ');
  const facts = [
    district,
    time && `hour ${time}`,
    cost > 0 && count(cost, 'action'),
    image && `picture: ${described(image, visible.imageAlt)}`,
  ];
  const details = [
    ...facts.map((fact) => forOneLine(fact || '')),
    inlineText(price ?? []),
    inlineText(lock ?? []),
  ].filter(Boolean);
  const aside = details.length > 0 ? styled(`(${details.join('; ')})`, paint.dim) : '';
  return [paint.cyan(number), name, aside].filter(Boolean).join('  ');
}

export function titleLine(speaker: Speaker, { visible, hidden }: CardView): string {
  const kind = visible.kind === 'person' ? say(speaker, 'person') : kindOf(speaker, visible);
  const title = hidden?.title ?? '';
  const aside = kind === '' || kind === title ? '' : styled(`(${forOneLine(kind)})`, paint.dim);
  return [paint.cyan(visible.number), styled(forOneLine(title), paint.bold), aside]
    .filter(Boolean)
    .join('  ');
}

/** A card that has been read, framed on the left. */
export function cardLines(speaker: Speaker, card: CardView): string[] {
  const { text = [], instructions = [], emotion, letters } = card.hidden ?? {};
  const width = pageWidth() - 2;
  const asides = [
    emotion && `Looks: ${emotion}`,
    ...[card.visible, card.hidden].map(
      (side) => side?.image && `Picture: ${described(side.image, side.imageAlt)}`,
    ),
    letters && `Letters: ${letters.join(' ')}`,
  ];
  const body = spaced([
    asides.flatMap((aside) => (aside ? wrap(styled(forOneLine(aside), paint.italic), width) : [])),
    blockLines(text, width),
    instructions.flatMap((instruction) => item(paint.green('» '), inlineText(instruction), width)),
  ]);
  return [
    ...item(paint.dim('┌ '), titleLine(speaker, card)),
    ...body.map((line) => `${paint.dim('│')} ${line}`.trimEnd()),
    paint.dim('└'),
  ];
}
