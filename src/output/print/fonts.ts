import { create, type Font } from 'fontkit';
import type { Case, FontFile } from '../../model/bundle.js';
import { dressOf } from '../../model/look.js';
import { THEMES } from '../../model/themes.js';
import type { PrintHost } from './host.js';

/** It has Latin, Greek and Cyrillic letters, and stands in for what a look's fonts lack. */
const SERIF = THEMES.classic.fonts.text.map(({ src }) => src);
/** The obliques are left out: they lack scripts that the upright faces have. */
const LAST_RESORT = ['DejaVuSans', 'DejaVuSans-Bold'].map((name) => `fonts/${name}.ttf`);
const TYPEWRITER = ['DejaVuSansMono', 'DejaVuSansMono-Bold'].map((name) => `fonts/${name}.ttf`);

/** Typst takes such words for a variant of the family before them. */
const STYLE_WORDS =
  /([ _-](semi|demi|extra|ultra)?[ -]?(thin|light|regular|medium|bold|black|heavy|narrow|condensed|expanded|italic|oblique))+$/i;
/** In percent, by the width class of a font. */
const STRETCHES = [100, 50, 62.5, 75, 87.5, 100, 112.5, 125, 150, 200];
/** These are never drawn, so they need no glyph. */
const INVISIBLE = /[\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;
/** An emoji, with all that is joined to it: a flag, a keycap, a skin tone, or further emoji. */
const EMOJI_SEQUENCE =
  /\p{RI}{2}|[#*\d]\ufe0f?\u20e3|\p{ExtPict}(?:\p{EMod}|\ufe0f|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})+/gu;

export type Role = 'title' | 'text';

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

export function isVariable(face: Font): boolean {
  return 'fvar' in face;
}

const lastLoaded = new WeakMap<PrintHost, { key: string; extra: Uint8Array[] | undefined; fonts: Fonts }>();

/** The cases of a pack mostly share their fonts, and so can share the host's compiler. */
export async function loadFonts(
  host: PrintHost,
  kase: Case,
  assets: ReadonlyMap<string, Uint8Array>,
  extra?: Uint8Array[],
): Promise<Fonts> {
  const { theme, fonts: roles } = dressOf(kase);
  const key = JSON.stringify([theme, roles]);
  const last = lastLoaded.get(host);
  if (last?.key === key && last.extra === extra) return last.fonts;
  // A theme sets its numbers in its own fonts, even where the designer has replaced them.
  const named = [roles, THEMES[theme].fonts].flatMap(({ title, text }) => [...title, ...text]);
  const paths = new Set([...named.map(({ src }) => src), ...SERIF, ...LAST_RESORT, ...TYPEWRITER]);
  const read = async (path: string) => [path, assets.get(path) ?? (await host.kitFile(path))] as const;
  const fonts = new Fonts(roles, new Map(await Promise.all([...paths].map(read))), extra ?? []);
  lastLoaded.set(host, { key, extra, fonts });
  return fonts;
}

/** The fonts of a run: those of its look, those that come with Casewright, and those given for the gaps. */
export class Fonts {
  readonly files: Uint8Array[];
  readonly extra: Font[];
  private readonly faces: Map<string, Font[]>;
  /** In the order in which they are tried for each letter of the text. */
  private readonly forText: Font[];

  constructor(
    private readonly roles: Record<Role, FontFile[]>,
    byPath: Map<string, Uint8Array>,
    extra: Uint8Array[],
  ) {
    this.files = [...byPath.values(), ...extra];
    this.faces = new Map([...byPath].map(([path, bytes]) => [path, facesIn(bytes)]));
    this.extra = extra.flatMap(facesIn);
    this.forText = [...this.facesFor('text'), ...this.at(SERIF), ...this.extra, ...this.at(LAST_RESORT)];
  }

  facesFor(role: Role): Font[] {
    return this.at(this.roles[role].map(({ src }) => src));
  }

  /** How Typst is to ask for the usual face of a role. */
  typeface(role: Role) {
    const wanted = role === 'title' ? 700 : 400;
    const distance = ({ weight, italic }: FontFile) => Math.abs(weight - wanted) + (italic ? 1000 : 0);
    const [usual] = this.roles[role].toSorted((a, b) => distance(a) - distance(b));
    const [face] = this.at([usual?.src ?? '']);
    // A typewriter's letters are so wide that a card would hold half its words.
    const isTypewriter = usual?.src.startsWith('fonts/CourierPrime');
    return {
      families: [...new Set([...this.facesFor(role), ...this.forText].flatMap(familiesOf))],
      weight: usual?.weight ?? wanted,
      style: usual?.italic ? 'italic' : 'normal',
      stretch: STRETCHES[face?.['OS/2']?.usWidthClass ?? 0] ?? 100,
      tracking: isTypewriter ? -0.065 : 0,
      spacing: isTypewriter ? 0.72 : 1,
    };
  }

  /** The characters of `text` that no font can draw, each once. */
  missingFrom(text: string): string[] {
    const faces = [...this.forText, ...this.facesFor('title')];
    const characters = [...new Set(text)].filter((character) => !faces.some((face) => has(face, character)));
    const split = sequencesIn(text).filter((sequence) => !this.faceWith(sequence));
    return [...characters, ...split.filter((sequence) => !characters.some((one) => sequence.includes(one)))];
  }

  /** The letters of `text` that a role's own font lacks, and that another must stand in for. */
  borrowedFor(role: Role, text: string): string[] {
    const own = this.facesFor(role);
    const letters = [...new Set(text.match(/\p{L}/gu))].filter(
      (letter) => !own.some((face) => has(face, letter)),
    );
    return letters.filter((letter) => this.forText.some((face) => has(face, letter)));
  }

  /** For each joined emoji in `text`, the families of the one font from which all of it must come. */
  emojiIn(text: string): Record<string, string[]> {
    const pairs = sequencesIn(text).flatMap((sequence) => {
      const face = this.faceWith(sequence);
      return face ? [[sequence, familiesOf(face)]] : [];
    });
    return Object.fromEntries(pairs);
  }

  private faceWith(sequence: string): Font | undefined {
    return [...this.extra, ...this.forText].find((face) => [...sequence].every((one) => has(face, one)));
  }

  private at(paths: string[]): Font[] {
    return paths.flatMap((path) => this.faces.get(path) ?? []);
  }
}

function has(face: Font, character: string): boolean {
  return INVISIBLE.test(character) || face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

function sequencesIn(text: string): string[] {
  return [...new Set(text.match(EMOJI_SEQUENCE))];
}

function familiesOf({ familyName }: Font): string[] {
  return familyName ? [familyName.replace(STYLE_WORDS, ''), familyName] : [];
}
