// Puts a case's look on a page: its fonts, and the colours and art of each card.
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useMemo } from 'preact/hooks';
import type { Card, Case, FontFile } from '../../../model/bundle.js';
import { type Dress, dressOf } from '../../../model/look.js';
import { useAddress } from './setting.js';

type Wearer = Pick<Case, 'colour' | 'look'> & Partial<Pick<Case, 'cards' | 'earlierPersons'>>;
type Style = Record<string, string>;

/** A card's dress, with the style that gives it its colours. */
export interface Worn extends Dress {
  style: Style;
}

const WornContext = createContext<(number: string) => Worn | undefined>(() => undefined);

/** Undefined for a case that has no look. */
export function useWorn(number: string): Worn | undefined {
  return useContext(WornContext)(number);
}

/** Everything inside it wears the case's look. It adds no box of its own to the layout. */
export function Dressed({ kase, children }: { kase: Wearer; children: ComponentChildren }) {
  const { theme, fonts, colours } = dressOf(kase);
  const title = useFont(kase.look && fonts.title);
  const text = useFont(kase.look && fonts.text);
  const wornBy = useMemo(() => {
    const cards = [...(kase.earlierPersons ?? []), ...(kase.cards ?? [])];
    const byNumber = new Map(cards.map((card) => [card.number, card]));
    return (number: string) => worn(kase, byNumber.get(number));
  }, [kase]);
  const style = {
    '--case': colours.badge,
    '--on-case': colours.onBadge,
    // Fonts of one size differ much in how large they look.
    ...(kase.look && { '--x-height': '0.48' }),
    ...(title && { '--title-font': `${title}, var(--serif)` }),
    ...(text && { '--text-font': `${text}, var(--serif)` }),
  };
  return (
    <div class={`dressed theme-${theme}`} style={style}>
      <WornContext.Provider value={wornBy}>{children}</WornContext.Provider>
    </div>
  );
}

function worn(kase: Wearer, card: Card | undefined): Worn | undefined {
  if (!kase.look && !card?.look) return undefined;
  const dress = dressOf(kase, card);
  const { ground, onGround, badge, onBadge, paper, ink, quiet, accent, person, location, soft } =
    dress.colours;
  const style: Style = { '--ground': ground, '--on-ground': onGround, '--case': badge, '--on-case': onBadge };
  const { ground: _, ...onPaper } = { ...kase.look?.colours, ...card?.look?.colours };
  // Plain white paper is nobody's design, so it still follows the reader's light or dark setting.
  if (dress.theme === 'classic' && !dress.face && Object.keys(onPaper).length === 0)
    return { ...dress, style };
  const page = { '--paper': paper, '--ink': ink, '--soft': quiet, '--edge': soft, '--accent': accent };
  const names = { '--case-ink': accent, '--person': person, '--location': location };
  return { ...dress, style: { ...style, ...page, ...names } };
}

/** Gives the name of the family. It is made from the paths, so no text of a designer's reaches a style. */
function useFont(files: FontFile[] | undefined): string | undefined {
  const address = useAddress();
  const family = files?.length
    ? `look-${files.map(({ src }) => src.replace(/\W/g, '')).join('-')}`
    : undefined;
  useEffect(() => {
    if (!family || !files) return;
    const faces = files.map(({ src, weight, italic }) => {
      const source = `url(${JSON.stringify(address(src))})`;
      return new FontFace(family, source, {
        weight: String(weight),
        style: italic ? 'italic' : 'normal',
        display: 'swap',
      });
    });
    for (const face of faces) document.fonts.add(face);
    return () => {
      for (const face of faces) document.fonts.delete(face);
    };
  }, [family]);
  return family;
}
