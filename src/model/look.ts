// A look with every default filled in, for print, the site and the studio alike.
import type { Card, CardLook, Case, Look } from './bundle.js';
import { blackOrWhiteOn, CONTRAST, contrastOf, legibleOn, mix } from './colours.js';
import { THEMES, type Theme, type ThemeName } from './themes.js';

/** Each is `#rrggbb`. */
export interface Palette {
  /** Of the visible side, and of banners. */
  ground: string;
  onGround: string;
  /** Behind a card's number, by which the cases of a box are told apart. */
  badge: string;
  onBadge: string;
  /** Of the hidden side. The colours below can be read on it. */
  paper: string;
  ink: string;
  quiet: string;
  accent: string;
  person: string;
  location: string;
  /** For lines and for panels, on the paper. */
  soft: string;
  tint: string;
}

export interface Dress {
  theme: ThemeName;
  fonts: Theme['fonts'];
  colours: Palette;
  back?: string;
  face?: string;
  /** A picture, or `none` for no frame at all. Without it the theme draws its own. */
  frame?: string;
  fullArt: { visible: boolean; hidden: boolean };
}

type Dressed = Pick<Case, 'colour' | 'look'>;

/** How a card looks or, with no card, the case. `paper` is for sheets that are not printed edge to edge. */
export function dressOf(kase: Dressed, card?: Pick<Card, 'look'>, paper?: string): Dress {
  const look: Look = overlaid(kase.look, card?.look);
  const theme = look.theme ?? 'classic';
  const picture = (path?: string) => (path === 'none' ? undefined : path);
  const isFull = (side: string) => look.fullArt === side || look.fullArt === 'both';
  return {
    theme,
    fonts: { ...THEMES[theme].fonts, ...look.fonts },
    colours: paletteOf(theme, kase.colour, look.colours ?? {}, paper),
    back: picture(look.back),
    face: picture(look.face),
    frame: look.frame,
    fullArt: { visible: isFull('visible'), hidden: isFull('hidden') },
  };
}

/** `over` replaces what it names in `under`, and colours one by one. */
export function overlaid<L extends CardLook>(under: L | undefined, over: L | CardLook | undefined): L {
  const colours = (under?.colours || over?.colours) && { colours: { ...under?.colours, ...over?.colours } };
  return { ...under, ...over, ...colours } as L;
}

function paletteOf(
  theme: ThemeName,
  colour: string,
  own: NonNullable<CardLook['colours']>,
  otherPaper?: string,
): Palette {
  // In the classic theme the ground is the case's colour, so all else follows a new ground.
  const badge = theme === 'classic' ? (own.ground ?? colour) : colour;
  const wanted = { ...THEMES[theme].colours(badge), ...own };
  const { ground } = wanted;
  const paper = otherPaper ?? wanted.paper;
  // The designer's own choice stands, on the paper that it was chosen for.
  const onPaper = (key: keyof typeof wanted, ratio?: number) =>
    own[key] && paper === wanted.paper ? wanted[key] : legibleOn(paper, wanted[key], ratio);
  const ink =
    contrastOf(wanted.ink, paper) < CONTRAST.readable && !own.ink
      ? blackOrWhiteOn(paper)
      : onPaper('ink', CONTRAST.strong);
  const accent = onPaper('accent', CONTRAST.strong);
  // A pale colour would fade to nothing if it were thinned as it is.
  const base = mix(wanted.accent, accent, 0.55);
  const isGilt = theme === 'deco' && contrastOf(wanted.accent, ground) >= CONTRAST.readable;
  return {
    ground,
    onGround: isGilt ? wanted.accent : blackOrWhiteOn(ground),
    badge,
    onBadge: blackOrWhiteOn(badge),
    paper,
    ink,
    quiet: mix(ink, paper, 0.25),
    accent,
    person: onPaper('person'),
    location: onPaper('location'),
    soft: mix(base, paper, 0.7),
    tint: mix(base, paper, 0.9),
  };
}
