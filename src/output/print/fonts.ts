import { create, type Font } from 'fontkit';
import type { PrintHost } from './host.js';

/** Built into Typst. It has Latin, Greek and Cyrillic letters. */
const TEXT_FAMILY = 'Libertinus Serif';
const LAST_RESORT = 'DejaVu Sans';
/** The obliques are left out: they lack scripts that the upright faces have. */
const OWN_FONTS = ['DejaVuSans', 'DejaVuSans-Bold', 'DejaVuSansMono', 'DejaVuSansMono-Bold'];
/** Typst takes such words for a variant of the family before them. */
const STYLE_WORDS =
  /([ _-](semi|demi|extra|ultra)?[ -]?(thin|light|regular|medium|bold|black|heavy|narrow|condensed|expanded|italic|oblique))+$/i;
/** These are never drawn, so they need no glyph. */
const INVISIBLE = /[\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

/** The faces in a font file, or none if Typst could not use it. */
export function facesIn(bytes: Uint8Array): Font[] {
  try {
    const opened = create(bytes as Parameters<typeof create>[0]);
    const faces = 'fonts' in opened ? opened.fonts : [opened];
    return faces.filter((face) => face.type === 'TTF' && face.familyName && face.characterSet.length > 0);
  } catch {
    // fontkit reads lazily, and throws errors of any kind on a damaged file.
    return [];
  }
}

/** The fonts of a run: those that come with Casewright, and the designer's. */
export class Fonts {
  /** In the order in which they are tried for each letter. */
  readonly families: string[];
  readonly files: Uint8Array[];
  private readonly lastResort: Font[];
  private readonly extra: Font[];

  static async load(host: PrintHost, extra: Uint8Array[] = []): Promise<Fonts> {
    return new Fonts(await Promise.all(OWN_FONTS.map((name) => host.kitFile(`fonts/${name}.ttf`))), extra);
  }

  private constructor(own: Uint8Array[], extra: Uint8Array[]) {
    this.files = [...own, ...extra];
    this.lastResort = own.flatMap(facesIn).filter((face) => face.familyName === LAST_RESORT);
    this.extra = extra.flatMap(facesIn);
    const names = this.extra
      .flatMap(({ familyName }) => familyName ?? [])
      .flatMap((name) => [name.replace(STYLE_WORDS, ''), name]);
    this.families = [...new Set([TEXT_FAMILY, ...names, LAST_RESORT])];
  }

  /** The characters of `text` that no font can draw, each once. */
  missingFrom(text: string): string[] {
    return [...new Set(text)].filter((character) => !INVISIBLE.test(character) && !this.has(character));
  }

  private has(character: string): boolean {
    const isIn = (face: Font) => face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
    return this.lastResort.some(isIn) || this.extra.some(isIn);
  }
}
