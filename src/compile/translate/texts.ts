// Every text of a case that a translator is given, and the way to put another in its place.
import type { Card, Case } from '../../model/bundle.js';
import { shownHours } from '../../model/cards.js';
import { fold, unwrap } from '../../parse/names.js';
import type { Context } from '../lower/context.js';
import { stringIn } from '../schema/fields.js';
import { type RichText, type WrittenText, writtenAs } from '../text/text.js';
import { markdownOf } from './markdown.js';

export interface Text {
  /** The `msgctxt`, such as `card/the-desk/title`. In a pack, what belongs to one case starts with its id. */
  key: string;
  /** The `msgid`. */
  source: string;
  kind: 'markdown' | 'plain' | 'codes' | 'picture' | 'phrase';
  /** Left untranslated, it is not missed. */
  optional?: boolean;
  /** The texts of one group tell things apart, so no two may read the same. */
  group?: string;
  written?: WrittenText;
  kase?: Case;
  card?: Card;
}

/** Gives what is to stand in a text's place. */
export interface Replacer {
  plain(text: Text): string;
  rich(text: Text, original: RichText): RichText;
}

/** What a case was compiled with. Every case has an intro, if only an empty one. */
export function contextOf(kase: Case): Context {
  return (writtenAs(kase.intro) as WrittenText).context;
}

export function prefixOf(kase: Case, isPack: boolean): string {
  return isPack ? `${kase.id}/` : '';
}

/** The plain strings that players see, by the way to them in a case. `*` is any item of a list. */
const PLAIN =
  /^(?:title|(?:decks|locations|tokens)\/\*\/title|cards\/\*\/(?:title|emotion|imageAlt|frontImageAlt)|look\/(?:credits|draft))$/;
/** Names that stand in several places, and must be translated alike in all. */
const LABELS: [way: RegExp, group: string][] = [
  [/^(?:side|board\/\*\/name)$/, 'side'],
  [/^(?:board\/\*\/districts\/\*|locations\/\*\/district)$/, 'district'],
  [/^hourLabels\/\*$/, 'hour'],
  [/\/exit$/, 'exit'],
];
const PICTURE = /^assets\/\w+\.(?![ot]tf)\w+$/;
/** Generated, or not for players. */
const PASSED_OVER = new Set([
  'data',
  'words',
  'instructions',
  'lock',
  'price',
  'ending',
  'earlierPersons',
  'saveKeys',
]);
const ITEM_NAMES: Record<string, string> = {
  cards: 'card',
  decks: 'deck',
  locations: 'location',
  tokens: 'token',
  facts: 'fact',
  questions: 'question',
  answers: 'question',
  options: 'option',
  ratings: 'rating',
  hints: 'hint',
};

interface Position {
  /** Through the model, as `PLAIN` and `LABELS` have it. */
  way: string[];
  /** The parts of the key. */
  names: string[];
  card?: Card;
}

/** A copy of a case with its texts replaced. Any Markdown is found wherever it lies, so a new key needs no line here. */
export function mapTexts(kase: Case, prefix: string, replacer: Replacer): Case {
  const isLabelled = shownHours(kase).some((hour) => /\p{L}/u.test(hour));
  const whole = isLabelled ? { ...kase, hourLabels: shownHours(kase) } : kase;
  return new Mapper(kase, prefix, replacer).map(whole, { way: [], names: [] }) as Case;
}

/** A person of an earlier case, whose texts have their keys there. */
export function mapPerson(card: Card, kase: Case, isPack: boolean, replacer: Replacer): Card {
  const position = { way: ['cards', '*'], names: ['card', card.id], card };
  return new Mapper(kase, homePrefixOf(card, isPack), replacer).map(card, position) as Card;
}

export function homePrefixOf(card: Card, isPack: boolean): string {
  const { context } = writtenAs(card.text) as WrittenText;
  return isPack ? `${fold(unwrap(stringIn(context.settings, 'id') ?? '').name)}/` : '';
}

class Mapper {
  constructor(
    private readonly kase: Case,
    private readonly prefix: string,
    private readonly replacer: Replacer,
  ) {}

  map(value: unknown, at: Position): unknown {
    if (typeof value === 'string') return this.string(value, at);
    if (typeof value !== 'object' || value === null) return value;
    const written = writtenAs(value);
    if (written) return this.rich(value as RichText, written, at);
    if (Array.isArray(value)) return this.list(value, at);
    if (at.way.join('/') === 'look/board') return this.boardPictures(value as Record<string, string>);
    return this.record(value, at);
  }

  private record(value: object, at: Position): object {
    // The right option stands for the answer, and a stop card that we added is worded from our phrases.
    const isKept = (key: string) =>
      PASSED_OVER.has(key) ||
      (key === 'answer' && 'option' in value) ||
      (at.card !== undefined && !writtenAs(at.card.text) && (key === 'title' || key === 'text'));
    const entries = Object.entries(value).map(([key, part]) => {
      const names = key === 'solution' ? at.names : [...at.names, key];
      return [key, isKept(key) ? part : this.map(part, { ...at, way: [...at.way, key], names })];
    });
    return Object.fromEntries(entries);
  }

  private list(items: unknown[], at: Position): unknown[] {
    const list = at.way.at(-1) ?? '';
    if (list === 'code')
      return this.replacer
        .plain({ ...this.about(at, items.join('\n'), 'codes'), group: `${this.prefix}code` })
        .split('\n');
    return items.map((item, index) => {
      const { id, number } = (typeof item === 'object' ? item : {}) as { id?: string; number?: number };
      const name = String((list === 'decks' ? number : id) ?? index + 1);
      const names = [...at.names.slice(0, -1), ITEM_NAMES[list] ?? list, name];
      const card = at.way.join() === 'cards' ? (item as Card) : at.card;
      return this.map(item, { way: [...at.way, '*'], names, card });
    });
  }

  private rich(original: RichText, written: WrittenText, at: Position): unknown {
    if (original.length === 0) return original;
    const text: Text = { ...this.about(at, markdownOf(written), 'markdown'), written };
    if (at.names[0] === 'fact') text.optional = true;
    if (at.names[2] === 'option') text.group = this.prefix + at.names.slice(0, 3).join('/');
    return this.withPictures(this.replacer.rich(text, original), at);
  }

  private withPictures(value: unknown, at: Position): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.withPictures(item, at));
    if ('src' in value) return { ...value, src: this.picture(String(value.src), at) };
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, this.withPictures(part, at)]));
  }

  private string(value: string, at: Position): string {
    const way = at.way.join('/');
    if (PLAIN.test(way)) return value === '' ? value : this.replacer.plain(this.about(at, value, 'plain'));
    if (PICTURE.test(value)) return this.picture(value, at);
    const group = LABELS.find(([pattern]) => pattern.test(way))?.[1];
    return group ? this.label(value, group) : value;
  }

  /** The cases of a pack share their board, so these keys name no case. */
  private label(value: string, group: string): string {
    if (!/\p{L}/u.test(value)) return value;
    const text: Text = { key: `${group}/${value}`, source: value, kind: 'plain', kase: this.kase };
    return this.replacer.plain({ ...text, group: this.prefix + group });
  }

  private boardPictures(pictures: Record<string, string>): object {
    const groupOf = (name: string) =>
      this.kase.board.some((side) => side.name === name) ? 'side' : 'district';
    const at = { way: [], names: [] };
    return Object.fromEntries(
      Object.entries(pictures).map(([name, src]) => [this.label(name, groupOf(name)), this.picture(src, at)]),
    );
  }

  private picture(src: string, { card }: Position): string {
    const context = (card && writtenAs(card.text)?.context) ?? contextOf(this.kase);
    const source = context.pictures.paths.get(src);
    if (source === undefined) return src;
    const text: Text = {
      key: `picture/${source}`,
      source,
      kind: 'picture',
      optional: true,
      kase: this.kase,
      card,
    };
    const replaced = this.replacer.plain(text);
    return replaced === source ? src : replaced;
  }

  private about({ names, card }: Position, source: string, kind: Text['kind']): Text {
    return { key: this.prefix + names.join('/'), source, kind, kase: this.kase, card };
  }
}
