// How a look and the options come together on paper.
import type { Card, Case } from '../../model/bundle.js';
import { legibleOn, WHITE } from '../../model/colours.js';
import { type Dress, dressOf, type Palette } from '../../model/look.js';
import type { Fonts } from './fonts.js';
import { LEAST_SIZE, type PrintOptions } from './options.js';

/** `stamp` is a red that can be read on the ground. */
type PrintedDress = Omit<Dress, 'theme' | 'fonts' | 'colours'> & { colours: Palette & { stamp: string } };

/** The colours and art of a card or, with no card, of the sheets, whose paper is white. */
export function printedDress(kase: Case, card: Card | undefined, { lowInk }: PrintOptions): PrintedDress {
  const { colours, back, face, frame, fullArt } = dressOf(kase, card, lowInk || !card ? WHITE : undefined);
  if (lowInk) {
    const plain = { ...colours, ground: WHITE, onGround: colours.accent, tint: WHITE, stamp: colours.accent };
    return { colours: plain, fullArt: { visible: false, hidden: false } };
  }
  return {
    colours: { ...colours, stamp: legibleOn(colours.ground, colours.person) },
    back,
    face,
    frame,
    fullArt,
  };
}

/** What job.typ reads. `text` is all that the job will print. */
export function styleOf(kase: Case, options: PrintOptions, fonts: Fonts, text: string) {
  // Typst takes the direction of writing, the hyphens and the quotation marks from these two.
  const [, language = 'en', region] =
    /^([a-z]{2,3})(?![a-z])(?:-[a-z]{4})?(?:-([a-z]{2})(?![a-z]))?/.exec(
      kase.language?.toLowerCase() ?? '',
    ) ?? [];
  return {
    theme: dressOf(kase).theme,
    colours: printedDress(kase, undefined, options).colours,
    fonts: { title: fonts.typeface('title'), text: fonts.typeface('text') },
    emoji: fonts.emojiIn(text),
    draft: kase.look?.draft,
    lowInk: options.lowInk,
    leastSize: LEAST_SIZE,
    language,
    region,
  };
}
