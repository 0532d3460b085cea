// Makes a copy of a case in another language. Its logic is not read again, so it cannot differ.
import type { Card, Case, Inline } from '../../model/bundle.js';
import { foldCode } from '../../model/names.js';
import { saveKeysOf } from '../../model/recognise.js';
import { plainText } from '../../model/text.js';
import { say } from '../../model/words.js';
import { Findings, quote } from '../../parse/findings.js';
import { parseMarkdown } from '../../parse/markdown/markdown.js';
import { composed } from '../../parse/names.js';
import { locatorOf, type PoEntry, type PoString } from '../../parse/po.js';
import { oneLine, whereIs } from '../../parse/source.js';
import { writeInstructions } from '../instructions/instructions.js';
import type { Pictures } from '../load/pictures.js';
import { stopCard } from '../lower/cards/card.js';
import type { Context } from '../lower/context.js';
import { checkSlots, ourWords, reworded } from '../lower/words.js';
import { Names } from '../names/names.js';
import type { Mentioned } from '../text/passage.js';
import { type RichText, readText, type WrittenText } from '../text/text.js';
import { isOurDraftMark, phrasesOf } from './catalogue.js';
import { compareMarkup } from './faithful.js';
import type { Matches } from './match.js';
import { contextOf, homePrefixOf, mapPerson, mapTexts, prefixOf, type Replacer, type Text } from './texts.js';

export interface Job {
  language: string;
  matches: Matches;
  isPack: boolean;
  pictures: Pictures;
  findings: Findings;
}

export function translateCase(kase: Case, job: Job): Case {
  const translator = new Translator(kase, job);
  const copy = mapTexts(kase, prefixOf(kase, job.isPack), translator);
  const speaker = { language: job.language, words: translator.words };
  Object.assign(copy, speaker, { saveKeys: saveKeysOf(kase) });
  copy.earlierPersons = kase.earlierPersons.map((person) => mapPerson(person, kase, job.isPack, translator));
  const context = { ...contextOf(kase), ...speaker };
  for (const card of copy.cards.slice(context.drafts.length)) {
    const { title, text } = stopCard(card as Parameters<typeof stopCard>[0], context);
    Object.assign(card, { title, text });
  }
  for (const [index, answer] of copy.solution.answers.entries()) {
    answer.answer = copy.questions[index]?.options?.[answer.option ?? -1] ?? answer.answer;
  }
  writeInstructions(copy);
  return copy;
}

class Translator implements Replacer {
  readonly words: Record<string, string>;
  /** What a mention calls each person and location. */
  private readonly titles = new Map<string, string>();
  private readonly contexts = new Map<Context, { loud: Context; quiet: Context }>();
  /** By group and by how it reads: the text that reads so. */
  private readonly taken = new Map<string, { text: Text; entry: PoEntry | undefined }>();

  constructor(
    kase: Case,
    private readonly job: Job,
  ) {
    this.words = this.readWords(kase);
    const remember = (owner: string, { id, title }: Pick<Card, 'id' | 'title'>) => {
      const entry = job.matches.usable({ key: `${owner}/${id}/title`, source: title });
      if (entry) this.titles.set(id, lineOf(entry.translation));
    };
    const prefix = prefixOf(kase, job.isPack);
    for (const location of kase.locations) remember(`${prefix}location`, location);
    for (const card of kase.cards) remember(`${prefix}card`, card);
    for (const person of kase.earlierPersons) remember(`${homePrefixOf(person, job.isPack)}card`, person);
  }

  plain(text: Text): string {
    if (isOurDraftMark(text)) return say({ words: this.words }, 'draftMark');
    const { matches, pictures, findings } = this.job;
    const entry = matches.usable(text);
    if (text.kind === 'codes') return this.codes(text, entry);
    const line = entry ? lineOf(entry.translation) : text.source;
    if (text.kind === 'picture' && entry && line !== text.source) {
      return pictures.find(line, entry.translation.at, '', findings) ?? text.source;
    }
    this.claim(text, line, entry);
    return line;
  }

  /** A text with no translation is read again all the same, for what its mentions are called. */
  rich(text: Text): RichText {
    const written = text.written as WrittenText;
    const { loud, quiet } = this.contextsFor(written.context);
    const titleOf = (named: Mentioned) => this.titles.get(named.id);
    const original: WrittenText = { ...written, context: quiet, mentions: [], titleOf };
    const entry = this.job.matches.usable(text);
    let result = readText(original);
    if (entry) {
      const { findings } = this.job;
      const { translation } = entry;
      const labels = written.pieces[0]?.definitions;
      const pieces = parseMarkdown(
        translation.text,
        locatorOf(translation),
        written.flavour,
        findings,
        labels,
      );
      const translated: WrittenText = { ...original, pieces, context: loud, mentions: [] };
      const [before, errors] = [result, findings.errorCount];
      result = readText(translated);
      if (findings.errorCount === errors) {
        compareMarkup(
          { ...original, text: before },
          { ...translated, text: result },
          translation.at,
          findings,
        );
      }
    }
    if (text.group) this.claim(text, plainText(result as Inline[]), entry);
    return result;
  }

  private codes(text: Text, entry: PoEntry | undefined): string {
    const codes = (entry?.translation.text ?? text.source)
      .split('\n')
      .map((code) => oneLine(composed(code)))
      .filter(Boolean);
    for (const code of codes) {
      if (foldCode(code) !== '') this.claim(text, foldCode(code), entry);
      else if (entry) {
        this.job.findings.report(
          'bad-translation',
          entry.translation.at,
          `The code ${quote(code)} has no letter or digit.`,
          {
            hint: 'Codes are compared without their spaces and punctuation.',
          },
        );
      }
    }
    return codes.join('\n');
  }

  /** Two options, codes or districts that read the same would change the game. */
  private claim(text: Text, reading: string, entry: PoEntry | undefined): void {
    if (text.group === undefined) return;
    const first = this.taken.get(`${text.group} ${reading}`);
    if (!first) this.taken.set(`${text.group} ${reading}`, { text, entry });
    const [at, other] = entry
      ? [entry.translation.at, first]
      : [first?.entry?.translation.at, { text, entry }];
    if (!first || first.text.key === text.key || !at || !other) return;
    const where = other.entry
      ? `its translation at ${whereIs(other.entry.translation.at)}`
      : 'it stands untranslated';
    const message = `Players could not tell this from ${quote(other.text.source)}, which reads the same as ${where}.`;
    this.job.findings.report('bad-translation', at, message, { hint: 'Translate the two differently.' });
  }

  private readWords(kase: Case): Record<string, string> {
    const { language, matches, findings } = this.job;
    const own: Record<string, string> = {};
    for (const text of phrasesOf(kase, language)) {
      const [key, translation] = [text.key.slice('words/'.length), matches.usable(text)?.translation];
      if (translation && checkSlots(translation.text, key, translation.at, findings))
        own[key] = composed(translation.text);
    }
    return reworded(ourWords(language), own);
  }

  /** The case's own context has had its say, and may be kept for the next run, so it is copied. */
  private contextsFor(context: Context): { loud: Context; quiet: Context } {
    const { language, pictures } = this.job;
    const copy = (findings: Findings): Context => {
      const names = new Names(findings);
      const { byId, decks, pins, titles } = context.names;
      return {
        ...context,
        language,
        words: this.words,
        pictures,
        findings,
        names: Object.assign(names, { byId, decks, pins, titles }),
      };
    };
    const both = this.contexts.get(context) ?? { loud: copy(this.job.findings), quiet: copy(new Findings()) };
    this.contexts.set(context, both);
    return both;
  }
}

export function lineOf({ text }: PoString): string {
  return oneLine(composed(text));
}
