import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Advice, type Findings, quote } from '../../parse/findings.js';
import { LIMITS, reportLimit } from '../../parse/limits.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import type { Place } from '../../parse/source.js';
import type { Files } from './files.js';
import { folderOf, isPicture, pathFrom, resolvePath } from './paths.js';

/** An editor compiles at each key, with the same bytes while a picture is unchanged. */
const hashes = new WeakMap<Uint8Array, string>();

/** Finds the pictures that sources name, and names each by its content. */
export class Pictures {
  readonly assets = new Map<string, Uint8Array>();
  private readonly byPath = new Map<string, string>();

  constructor(private readonly files: Files) {}

  /** The picture's path in the bundle. `from` is the file that names it. */
  find(typed: string, at: Place, from: string, findings: Findings): string | undefined {
    const path = resolvePath(folderOf(from), typed);
    if (path === undefined || this.files.leadsOutside(path)) {
      findings.report('outside-path', at, `The picture ${quote(typed)} lies outside the case and its pack.`, {
        hint: 'Copy it into the folder of the case, and give its path from this file.',
      });
    } else if (!this.files.has(path)) this.reportMissing(typed, path, at, from, findings);
    else if (!isPicture(path)) {
      findings.report(
        'bad-picture',
        at,
        `${quote(typed)} is not a kind of picture that browsers and printing both take.`,
        {
          hint: 'Save it as PNG, JPEG, GIF, WebP or SVG.',
        },
      );
    } else return this.byPath.get(path) ?? this.load(path, at, findings);
    return undefined;
  }

  private load(path: string, at: Place, findings: Findings): string | undefined {
    const content = this.files.read(path);
    if (content instanceof Error || content.length === 0) {
      const why = content instanceof Error ? content.message : 'the file is empty';
      findings.report('bad-picture', at, `The picture ${quote(path)} cannot be read: ${why}.`, {
        hint: 'Save it again.',
      });
      return undefined;
    }
    if (content.length > LIMITS.pictureBytes.most) {
      reportLimit(findings, 'pictureBytes', at);
      return undefined;
    }
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    const hash = hashes.get(bytes) ?? bytesToHex(sha256(bytes));
    hashes.set(bytes, hash);
    const extension = path.slice(path.lastIndexOf('.')).toLowerCase().replace('jpeg', 'jpg');
    const asset = `assets/${hash.slice(0, 16)}${extension}`;
    this.assets.set(asset, bytes);
    this.byPath.set(path, asset);
    return asset;
  }

  private reportMissing(typed: string, path: string, at: Place, from: string, findings: Findings): void {
    const pictures = this.files.paths.filter(isPicture);
    const nameOf = (other: string) => other.slice(other.lastIndexOf('/') + 1).toLowerCase();
    const sameLetters = pictures.find((other) => other.toLowerCase() === path.toLowerCase());
    const meant = sameLetters ?? pictures.find((other) => nameOf(other) === nameOf(path));
    const paths = pictures.map((other) => pathFrom(from, other));
    const advice: Advice = didYouMean(
      meant ? pathFrom(from, meant) : nearest(typed, paths),
      'Give its path from this file.',
    );
    const why = sameLetters ? ': the file differs in letter case, which matters on other computers' : '';
    findings.report('missing-picture', at, `There is no picture ${quote(typed)}${why}.`, advice);
  }
}
