import { fromBase64 } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Findings, quote } from '../../parse/findings.js';
import { LIMITS, reportLimit } from '../../parse/limits.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { type Place, withPlainSpaces } from '../../parse/source.js';
import type { Files } from './files.js';
import { folderOf, isPicture, nameOf, pathFrom, resolvePath } from './paths.js';
import { describePicture, explainNonPicture } from './picture-format.js';
import { withoutMetadata } from './picture-metadata.js';
import { type SvgFault, svgFaults } from './svg-faults.js';

interface Asset {
  /** Its path in the bundle. */
  src: string;
  bytes: Uint8Array;
}

/** An editor compiles at each key, with the same bytes while a file is unchanged. */
const pictures = new WeakMap<Uint8Array, Asset & { faults: SvgFault[] }>();
const fonts = new WeakMap<Uint8Array, Asset>();

const KINDS = { picture: isPicture, font: (path: string) => /\.[ot]tf$/i.test(path) };

/** Finds the pictures and fonts that sources name, and names each by its content. */
export class Pictures {
  readonly assets = new Map<string, Uint8Array>();
  /** The file that each picture among them came from. */
  readonly paths: Map<string, string>;
  private readonly contents = new Map<string, Uint8Array>();
  /** An SVG's faults are told once, however many cards show it. */
  private readonly judged = new Set<string>();

  /** `known` are the paths of pictures that the case has from its pack. */
  constructor(
    private readonly files: Files,
    known: ReadonlyMap<string, string> = new Map(),
  ) {
    this.paths = new Map(known);
  }

  /** The picture's path in the bundle. `from` is the file that names it. */
  find(typed: string, at: Place, from: string, findings: Findings): string | undefined {
    if (/^data:/i.test(typed)) return this.add(dataIn(typed), 'This embedded picture', at, findings);
    const path = this.locate('picture', typed, at, from, findings);
    const bytes = path === undefined ? undefined : this.read(path, at, findings);
    if (path === undefined || !bytes) return undefined;
    const src = this.add(bytes, `The picture "${path}"`, at, findings);
    if (src !== undefined && !this.paths.has(src)) this.paths.set(src, path);
    return src;
  }

  findFont(typed: string, at: Place, from: string, findings: Findings): Asset | undefined {
    const path = this.locate('font', typed, at, from, findings);
    if (path === undefined) return undefined;
    if (!KINDS.font(path)) {
      const message = `${quote(typed)} is not a kind of font that browsers and printing both take.`;
      findings.report('bad-picture', at, message, { hint: "Use the font's .ttf or .otf file." });
      return undefined;
    }
    const bytes = this.read(path, at, findings);
    if (!bytes) return undefined;
    const font = fonts.get(bytes) ?? { src: assetPath(bytes, path.slice(-3).toLowerCase()), bytes };
    fonts.set(bytes, font);
    this.assets.set(font.src, bytes);
    return font;
  }

  /** Obsidian names a file by the end of its path, wherever it lies. Gives the paths from `from`, nearest first. */
  endingIn(typed: string, from: string): string[] {
    const end = withPlainSpaces(`/${typed}`).toLowerCase();
    const paths = this.files.paths.filter((path) => withPlainSpaces(`/${path}`).toLowerCase().endsWith(end));
    const climbs = (path: string) => path.split('../').length;
    return paths
      .map((path) => pathFrom(from, path))
      .sort((a, b) => climbs(a) - climbs(b) || a.length - b.length);
  }

  private locate(kind: keyof typeof KINDS, typed: string, at: Place, from: string, findings: Findings) {
    const path = resolvePath(folderOf(from), typed);
    if (path === undefined || this.files.leadsOutside(path)) {
      findings.report('outside-path', at, `The ${kind} ${quote(typed)} lies outside the case and its pack.`, {
        hint: 'Copy it into the folder of the case, and give its path from this file.',
      });
      return undefined;
    }
    if (this.files.has(path)) return path;
    // Nobody can see which kind of space macOS has put into a screenshot's name.
    const spellings = [path, resolvePath(folderOf(from), withoutEscapes(typed)) ?? path].map(withPlainSpaces);
    const found = this.files.paths.find((other) => spellings.includes(withPlainSpaces(other)));
    if (found === undefined) this.reportMissing(kind, withoutEscapes(typed), at, from, findings);
    return found;
  }

  private read(path: string, at: Place, findings: Findings): Uint8Array | undefined {
    const content = this.contents.get(path) ?? this.files.read(path);
    if (content instanceof Error || content.length === 0) {
      const why = content instanceof Error ? content.message : 'the file is empty';
      findings.report('bad-picture', at, `${quote(path)} cannot be read: ${why}.`, {
        hint: 'Save it again.',
      });
      return undefined;
    }
    if (content.length > LIMITS.pictureBytes.most) {
      reportLimit(findings, 'pictureBytes', at);
      return undefined;
    }
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    this.contents.set(path, bytes);
    return bytes;
  }

  private add(bytes: Uint8Array, name: string, at: Place, findings: Findings): string | undefined {
    const picture = pictures.get(bytes) ?? prepare(bytes);
    if (!picture) {
      const { reason, hint } = explainNonPicture(bytes);
      findings.report('bad-picture', at, `${name} ${reason}.`, { hint });
      return undefined;
    }
    pictures.set(bytes, picture);
    for (const { code, message, hint } of this.judged.has(name + picture.src) ? [] : picture.faults) {
      findings.report(code, at, `${name} ${message}.`, { hint });
    }
    this.judged.add(name + picture.src);
    this.assets.set(picture.src, picture.bytes);
    return picture.src;
  }

  private reportMissing(
    kind: keyof typeof KINDS,
    typed: string,
    at: Place,
    from: string,
    findings: Findings,
  ): void {
    const others = this.files.paths.filter(KINDS[kind]);
    const path = resolvePath(folderOf(from), typed)?.toLowerCase() ?? '';
    const sameLetters = others.find((other) => other.toLowerCase() === path);
    const meant = sameLetters ?? others.find((other) => nameOf(other).toLowerCase() === nameOf(path));
    const paths = others.map((other) => pathFrom(from, other));
    const advice = didYouMean(
      meant ? pathFrom(from, meant) : nearest(typed, paths),
      'Give its path from this file.',
    );
    const why = sameLetters ? ': the file differs in letter case, which matters on other computers' : '';
    findings.report('missing-picture', at, `There is no ${kind} ${quote(typed)}${why}.`, advice);
  }
}

function prepare(bytes: Uint8Array) {
  const facts = describePicture(bytes);
  if (!facts) return undefined;
  const faults = facts.format === 'svg' ? svgFaults(bytes) : [];
  return { src: assetPath(bytes, facts.format), bytes: withoutMetadata(bytes, facts), faults };
}

function assetPath(bytes: Uint8Array, extension: string): string {
  return `assets/${bytesToHex(sha256(bytes)).slice(0, 16)}.${extension}`;
}

/** The bytes of a `data:` address. None if it is damaged. */
function dataIn(address: string): Uint8Array {
  const comma = address.indexOf(',');
  const data = withoutEscapes(address.slice(comma + 1));
  if (!/;base64$/i.test(address.slice(0, comma))) return new TextEncoder().encode(data);
  try {
    return fromBase64(data.replace(/\s/g, ''));
  } catch {
    return new Uint8Array();
  }
}

/** Editors write a space in a path as `%20`. */
function withoutEscapes(typed: string): string {
  try {
    return decodeURIComponent(typed);
  } catch {
    return typed;
  }
}
