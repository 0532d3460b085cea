// Finds the cards in a Markdown file: each one's title, keys and text.
import type { Code, Heading, Nodes, RootContent } from 'mdast';
import { type Findings, quote } from '../findings.js';
import { composed } from '../names.js';
import { firstLineOf, oneLine, type Place, type Source, textAt, withPlainSpaces } from '../source.js';
import { type Mapping, mappingAt, type Scalar, scalarAt } from '../yaml/value.js';
import { parseYaml } from '../yaml/yaml.js';
import { splitTitle } from './attributes.js';
import { parseFrontMatter } from './front-matter.js';
import {
  causeOfFalseTitle,
  INVISIBLE,
  looksLikeKeys,
  warnOfFalseDefaults,
  warnOfLookalikes,
} from './lookalikes.js';
import {
  isContainer,
  offsetsOf,
  type Prose,
  parseMarkdown,
  placeOf,
  typedText,
  wordsOf,
} from './markdown.js';

export interface WrittenCard {
  title: Scalar;
  keys: Mapping;
  text: Prose;
  /** From its `##` to the next one. */
  extent: Place;
}

export interface CardFile {
  defaults: Mapping;
  cards: WrittenCard[];
  /** Because of an error, the file may hold cards that were not found. */
  incomplete: boolean;
}

export function parseCardFile(source: Source, findings: Findings): CardFile {
  const { defaults, end } = parseFrontMatter(source, findings);
  const file: CardFile = { defaults, cards: [], incomplete: false };
  const locate = (from: number, to: number) => source.place(end + from, end + to);
  const pieces = parseMarkdown(withPlainTitles(source.shown.slice(end)), locate, 'blocks', findings);
  for (const prose of pieces) new SectionReader(file, prose, findings).read();
  if (end === 0 && pieces[0] && file.cards[0]) inspectNotes(pieces[0], file.cards[0], findings);
  file.cards.forEach((card, index) => {
    card.extent.end = file.cards[index + 1]?.extent.start ?? source.text.length;
  });
  return file;
}

/** The text is cut into cards and fences before it is parsed, so these lines cannot wait for their spaces. */
function withPlainTitles(text: string): string {
  return /[\u00a0\u2007\u202f]/.test(text)
    ? text.replace(/^##\s|^[^\S\n]*[`~]{3}.*/gm, withPlainSpaces)
    : text;
}

function inspectNotes(prose: Prose, firstCard: WrittenCard, findings: Findings): void {
  const node = prose.nodes.find(({ type }) => type !== 'heading' && type !== 'thematicBreak');
  if (node && placeOf(node, prose).start < firstCard.extent.start) warnOfFalseDefaults(node, prose, findings);
}

class SectionReader {
  private card: WrittenCard | undefined;
  /** From `{#id}` after the card's title. */
  private id: Scalar | undefined;

  constructor(
    private readonly file: CardFile,
    private readonly prose: Prose,
    private readonly findings: Findings,
  ) {}

  read(): void {
    const { nodes } = this.prose;
    nodes.forEach((node, index) => {
      const [before, after] = [nodes[index - 1], nodes[index + 1]];
      if (this.isTitle(node)) this.startCard(node);
      else if (this.card && this.isTitle(before) && isYaml(node))
        this.setKeys(this.card, this.readKeys(node));
      else if (isYaml(node)) this.refuseKeys(node, before);
      else {
        this.inspect(node);
        const position = this.card ? (this.isTitle(before) ? 'first' : 'later') : 'notes';
        if (!isYaml(after)) warnOfLookalikes(node, position, this.prose, this.findings);
        this.card?.text.nodes.push(node);
      }
    });
    if (this.prose.damaged) this.doubt();
  }

  private isTitle(node: Nodes | undefined): node is Heading & { depth: 2 } {
    return node?.type === 'heading' && node.depth === 2 && !this.isUnderlined(node);
  }

  private isUnderlined(heading: Heading): boolean {
    return typedText(heading, this.prose).includes('\n');
  }

  private startCard(heading: Heading): void {
    const { start } = offsetsOf(heading.children[0] ?? heading);
    const { end } = offsetsOf(heading.children.at(-1) ?? heading);
    const typed = this.prose.locate(start, end);
    const { title: words, id } = splitTitle(oneLine(composed(wordsOf(heading))));
    const attributes = textAt(typed).search(/ ?\{[^{}]*\}$/);
    const hasOwnEnd = attributes > 0 && !words.endsWith('}');
    const title = scalarAt(hasOwnEnd ? { ...typed, end: typed.start + attributes } : typed, words);
    const idStart = typed.start + textAt(typed).lastIndexOf(`#${id}`) + 1;
    this.id = id === undefined ? undefined : scalarAt(typed.source.place(idStart, idStart + id.length), id);
    if (words.replace(INVISIBLE, '').trim() === '') this.warnOfEmptyTitle(heading);
    const extent = placeOf(heading, this.prose);
    this.card = { title, keys: mappingAt(title), text: { ...this.prose, nodes: [] }, extent };
    this.setKeys(this.card, this.card.keys);
    this.file.cards.push(this.card);
  }

  private setKeys(card: WrittenCard, keys: Mapping): void {
    const hasId = [...keys.entries.keys()].some((key) => key.toLowerCase() === 'id');
    if (this.id && !hasId) keys.entries.set('id', { key: scalarAt(this.id, 'id'), value: this.id });
    card.keys = keys;
  }

  private warnOfEmptyTitle(heading: Heading): void {
    const at = placeOf(heading, this.prose);
    this.findings.report('empty-title', at, 'This "##" has no title, but starts a card all the same.', {
      hint: 'Write a title after it, or remove the line. Exporters write one for a blank line in the style of a heading.',
      fix: { title: 'Remove the line', text: '' },
    });
  }

  private readKeys(fence: Code): Mapping {
    const { source, start, end } = placeOf(fence, this.prose);
    const first = Math.min(source.lineAt(start).end + 1, end);
    if (fence.meta?.includes(':')) {
      const opening = source.lineAt(start);
      this.findings.report('misplaced-keys', opening, 'A key on the line of ```yaml is not read.', {
        hint: 'Start the keys on the next line.',
      });
      this.findings.skip(source.place(start, end));
      return mappingAt(opening, true);
    }
    return parseYaml(source.place(first, Math.max(first, source.lineAt(end).start)), this.findings);
  }

  /** Looks through a block of text for what would silently change the game. */
  private inspect(node: Nodes): void {
    if (node.type === 'heading' && this.isUnderlined(node)) this.refuseUnderlining(node);
    else if (this.card && isYaml(node)) this.refuseKeys(node, undefined);
    else if (isContainer(node)) {
      for (const child of node.children) this.inspect(child);
    }
  }

  private refuseUnderlining(heading: Heading): void {
    const whole = placeOf(heading, this.prose);
    const underline = whole.source.lineAt(whole.end);
    const sign = heading.depth === 1 ? '===' : '---';
    const advice = looksLikeKeys(typedText(heading, this.prose))
      ? {
          hint: "Front matter stands at the very top of the file, between two lines of ---. A card's own keys go in a yaml block.",
        }
      : {
          hint: `For a dividing line, leave a blank line above ---. For a new card, write "## " before its title.`,
          fix: {
            title: 'Add a blank line',
            at: whole.source.place(underline.start, underline.start),
            text: '\n',
          },
        };
    this.findings.report(
      'underlined-heading',
      underline,
      `${sign} right under text turns that text into a heading.`,
      advice,
    );
    this.findings.skip(whole);
    this.doubt();
  }

  private refuseKeys(fence: Code, before: RootContent | undefined): void {
    const at = placeOf(fence, this.prose);
    const above = before ? typedText(before, this.prose) : '';
    const [marks] = (!above.includes('\n') && /^[\p{Cf}\\]*[#＃][\\#＃]*\s*/u.exec(above)) || [];
    if (before && marks) {
      const heading = placeOf(before, this.prose);
      // A file's notes may well have a `#` title, and may hold anything.
      const code = !this.card && marks === '# ' ? 'keys-as-text' : 'misplaced-keys';
      this.findings.report(
        code,
        firstLineOf(at),
        `This yaml block stands under ${quote(above)}, which starts no card${causeOfFalseTitle(marks)}.`,
        {
          hint: 'Only two # and a space start a card. Change the heading, or move the keys right under their own "## " title.',
          fix: {
            title: 'Make the heading a card',
            at: { ...heading, end: heading.start + marks.length },
            text: '## ',
          },
        },
      );
      if (code === 'keys-as-text') return;
      this.findings.skip(heading);
    } else if (before?.type === 'heading') {
      // The heading is an underlined one, and has its own error.
    } else if (this.card) {
      const message = `This yaml block is not the first thing under ${quote(this.card.title.text)}, so it is not read as keys.`;
      this.findings.report('misplaced-keys', firstLineOf(at), message, {
        hint: 'A card has one yaml block, right under its "## " title and before its text. Move the keys there.',
      });
    } else return;
    this.findings.skip(at);
    this.doubt();
  }

  /** After an error in the layout, keys or whole cards may have been missed. */
  private doubt(): void {
    (this.card?.keys ?? this.file.defaults).incomplete = true;
    this.file.incomplete = true;
  }
}

function isYaml(node: Nodes | undefined): node is Code & { lang: string } {
  return node?.type === 'code' && /^ya?ml$/i.test(node.lang ?? '');
}
