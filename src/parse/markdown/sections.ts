// One pass over Markdown before it is parsed. It takes out comments, finds fences that are never closed,
// tests the limits, and cuts the text before each `## `, so that the parser gets one card at a time.
import type { Findings } from '../findings.js';
import { LIMITS, type Limit, ORDINARY_MARKUP, reportLimit } from '../limits.js';
import type { Place } from '../source.js';

export type Locate = (start: number, end: number) => Place;

export interface Section {
  /** Without comments, and without whatever has an error. */
  text: string;
  /** Where a stretch of `text` was typed. */
  locate: Locate;
  /** A stretch of `text` with what was left out of it. */
  uncut(start: number, end: number): string;
  /** Something was left out because of an error. */
  damaged: boolean;
}

export const EMBEDDED = /data:image\/[\w.+-]+;base64,[\w+/=]*/;
/** An embedded picture is far longer than any text. Its last characters stay, to tell it from others. */
const KEPT_OF_PICTURE = 24;

const CONTAINERS = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t]))+/;
/** Lists nest by indentation too, at up to four columns a level. */
const LEVELS = />|[-+*.)][ \t]|\t| {4}/g;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const COMMENT_OR_CODE = /\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|<!--/g;

export function splitSections(text: string, locate: Locate, findings: Findings): Section[] {
  return new Splitter(text, locate, findings).split();
}

class Splitter {
  private readonly sections: Section[] = [];
  private start = 0;
  private cuts: { start: number; end: number }[] = [];
  private markers = 0;
  private levels = 0;
  /** Of the cards before this one. */
  private denseMarkup = 0;
  private isTooDense = false;
  private lines = 0;
  private damaged = false;
  private lacksCommentEnd = false;

  constructor(
    private readonly text: string,
    private readonly locate: Locate,
    private readonly findings: Findings,
  ) {}

  split(): Section[] {
    let at = 0;
    while (at < this.text.length) {
      if (at > this.start && this.text.startsWith('## ', at)) this.endSection(at);
      at = this.readLine(at);
    }
    this.endSection(this.text.length);
    return this.sections;
  }

  /** Returns where reading goes on. */
  private readLine(start: number): number {
    const end = this.lineEnd(start);
    if (end === start) return end + 1;
    const picture = this.pictureDataIn(start, end);
    if ((picture?.start ?? end) - start > LIMITS.cardLength.most) return this.refuse('cardLength', start);
    if (++this.lines > LIMITS.cardLines.most) return this.refuse('cardLines', start);
    const line = this.text.slice(start, picture?.start ?? end);
    const containers = CONTAINERS.exec(line)?.[0] ?? '';
    if (containers !== '' && isTooDeep(containers, line)) return this.refuse('markdownNesting', start);
    const fence = FENCE.exec(line.slice(containers.length))?.[1];
    if (fence) return containers === '' ? this.skipFence(start, fence) : this.skipInnerFence(end + 1, fence);
    const comment = line.includes('<!--') ? findComment(line) : undefined;
    this.markers += line.slice(containers.length, comment).match(/[*_[\]]|~~/g)?.length ?? 0;
    if (this.markers > LIMITS.markers.most) return this.refuse('markers', start);
    this.levels += containers.match(LEVELS)?.length ?? 0;
    if (this.denseMarkup + this.denseMarkupHere() > LIMITS.denseMarkup.most) return this.refuseDense(start);
    if (line.includes('|') && isTooWide(line)) return this.refuse('columns', start);
    if (comment !== undefined) return this.cutComment(start + comment);
    if (picture) this.cuts.push(picture);
    return picture?.end ?? end + 1;
  }

  private pictureDataIn(start: number, end: number): { start: number; end: number } | undefined {
    const found = end - start > 1000 ? EMBEDDED.exec(this.text.slice(start, end)) : null;
    if (!found) return undefined;
    const [from, length] = [start + found.index, found[0].length];
    const data = { start: from + found[0].indexOf(',') + 1, end: from + length - KEPT_OF_PICTURE };
    return data.start < data.end ? data : undefined;
  }

  private denseMarkupHere(): number {
    return Math.max(0, this.markers + this.levels - ORDINARY_MARKUP);
  }

  /** One error for the file. Its later cards are read as far as their markup is ordinary. */
  private refuseDense(at: number): number {
    const next = this.isTooDense ? this.dropRest(at) : this.refuse('denseMarkup', at);
    this.isTooDense = true;
    return next;
  }

  private skipFence(start: number, fence: string): number {
    for (let at = this.lineEnd(start) + 1; at < this.text.length; at = this.lineEnd(at) + 1) {
      const [, other, info] = FENCE.exec(this.text.slice(at, this.lineEnd(at))) ?? [];
      if (!other?.startsWith(fence)) continue;
      if (info === '' && !swallowsCard(this.text.slice(start, at))) return this.lineEnd(at) + 1;
      // The next card's keys begin, so the line that would close this fence belongs to them.
      if (/^(?: *ya?ml)?$/i.test(info ?? '')) break;
    }
    this.findings.report(
      'unclosed-fence',
      this.locate(start, this.lineEnd(start)),
      'This fence is never closed.',
      {
        hint: `End the block with ${fence} on a line of its own.`,
      },
    );
    return this.dropRest(start);
  }

  /** A fence in a list or quote ends with it at the latest. */
  private skipInnerFence(start: number, fence: string): number {
    let at = start;
    while (at < this.text.length && /[\s>]/.test(this.text.charAt(at))) {
      const line = this.text.slice(at, this.lineEnd(at));
      if (isTooDeep(CONTAINERS.exec(line)?.[0] ?? '', line)) break;
      at += line.length + 1;
      if (line.endsWith(fence)) break;
    }
    return at;
  }

  private cutComment(opening: number): number {
    const closing = this.lacksCommentEnd ? -1 : this.text.indexOf('-->', opening + 2);
    if (closing < 0) {
      this.lacksCommentEnd = true;
      this.findings.report(
        'unclosed-comment',
        this.locate(opening, opening + 4),
        'This comment is never closed.',
        {
          hint: 'End it with -->.',
        },
      );
      return this.dropRest(opening);
    }
    let [start, end] = [opening, closing + 3];
    const floor = this.cuts.at(-1)?.end ?? this.start;
    while (start > floor && this.text[start - 1] === ' ') start--;
    if (start === floor || this.text[start - 1] === '\n') {
      start = opening;
      while (this.text[end] === ' ') end++;
    }
    this.cuts.push({ start, end });
    return end;
  }

  private refuse(limit: Limit, at: number): number {
    reportLimit(this.findings, limit, this.locate(at, this.lineEnd(at)));
    return this.dropRest(at);
  }

  /** Leaves out the rest of this card. */
  private dropRest(start: number): number {
    const next = this.text.indexOf('\n## ', start);
    const end = next < 0 ? this.text.length : next + 1;
    this.findings.unread.push(this.text.slice(start, end));
    this.cuts.push({ start, end });
    this.damaged = true;
    return end;
  }

  private endSection(end: number): void {
    let text = this.keptText(end);
    if (text.length > LIMITS.cardLength.most) {
      if (!this.damaged) this.refuse('cardLength', this.start);
      text = text.slice(0, text.indexOf('\n') + 1);
    }
    const { start, cuts, locate } = this;
    const typedAt = (offset: number, isEnd: boolean) => {
      let at = start + offset;
      for (const cut of cuts) if (cut.start < at || (cut.start === at && !isEnd)) at += cut.end - cut.start;
      return Math.min(at, end);
    };
    this.sections.push({
      text,
      locate: (from, to) => locate(typedAt(from, false), typedAt(to, to > from)),
      uncut: (from, to) => this.text.slice(typedAt(from, false), typedAt(to, true)),
      damaged: this.damaged,
    });
    this.denseMarkup = Math.min(LIMITS.denseMarkup.most, this.denseMarkup + this.denseMarkupHere());
    [this.start, this.cuts, this.damaged] = [end, [], false];
    this.markers = this.levels = this.lines = 0;
  }

  private keptText(end: number): string {
    let [text, at] = ['', this.start];
    for (const cut of this.cuts) {
      text += this.text.slice(at, Math.max(at, cut.start));
      at = cut.end;
    }
    return text + this.text.slice(at, end);
  }

  private lineEnd(at: number): number {
    const end = this.text.indexOf('\n', at);
    return end < 0 ? this.text.length : end;
  }
}

/** A title and a sentence in a yaml block show that its end is missing, and that a later fence was taken for it. */
function swallowsCard(block: string): boolean {
  return block.includes('\n\n## ') && /^ *[`~]+ *ya?ml\n/i.test(block) && /\n\n[^\s#-][^\n:]*\n/.test(block);
}

function isTooDeep(containers: string, line: string): boolean {
  const { most } = LIMITS.markdownNesting;
  if (containers.length <= most) return false;
  if (/^ {0,3}(?:-[- \t]*|\*[* \t]*)$/.test(line) && line.length <= 200) return false;
  return (containers.match(LEVELS)?.length ?? 0) > most;
}

/** For the line under a table's head. Every row is filled up to its length. */
function isTooWide(line: string): boolean {
  return /^[\s>|:-]+$/.test(line) && (line.match(/-+/g)?.length ?? 0) > LIMITS.columns.most;
}

function findComment(line: string): number | undefined {
  for (const match of line.matchAll(COMMENT_OR_CODE)) if (match[0] === '<!--') return match.index;
  return undefined;
}
