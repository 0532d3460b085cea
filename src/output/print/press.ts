// Sets the pages of one case, and gathers all that goes wrong with them.
import { type Diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import { indexOf } from '../../model/cards.js';
import type { Page } from './cards/imposition.js';
import type { PrintedCard } from './cards/printed-card.js';
import type { Fonts } from './fonts.js';
import { Gallery } from './gallery.js';
import type { PrintHost, Typeset } from './host.js';
import { notesOf } from './notes.js';
import type { Order } from './order.js';
import type { Batch } from './pdf.js';
import { charactersRefused, missingOnCard, missingOnSheet, textIn } from './problems/glyphs.js';
import { cardOverflow, sheetOverflow } from './problems/overflow.js';
import type { PictureUse } from './problems/pictures.js';
import { partProblems, templateFailure } from './problems/template.js';
import { styleOf } from './style.js';
import { TEMPLATE_FOLDER, TEMPLATES } from './templates.js';

/** Typst refused for a reason that lies in no source of the case. */
export class TypesettingFailure extends Error {}

/** Typst holds all that it sets at once. These are in megabytes, roughly. */
const MEMORY = { batch: 140, side: 1.6, megapixel: 8 };

export class Press {
  readonly diagnostics: Diagnostic[] = [];
  readonly gallery: Gallery;
  private readonly knownMissing = new Set<string>();

  /** `templateFiles` are those of the designer, if they have a template that can be used. */
  constructor(
    readonly host: PrintHost,
    readonly order: Order,
    private readonly fonts: Fonts,
    private readonly templateFiles?: Map<string, Uint8Array>,
  ) {
    this.gallery = new Gallery(host, order, (path, bytes) =>
      this.run('picture', { path }, new Map([[path, bytes]])),
    );
  }

  async loadPictures(uses: PictureUse[]): Promise<void> {
    this.diagnostics.push(...(await this.gallery.load(uses)));
  }

  progress(phase: string, done: number, total: number): void {
    this.order.onProgress?.({ case: this.order.model.id, phase, done, total });
  }

  /** The slots of `pages` index `cards`. After an error, some batches are missing. */
  async setCards(cards: PrintedCard[], pages: Page[], bleed = 0): Promise<Batch[]> {
    const batches: Batch[] = [];
    let done = 0;
    for (const some of this.inBatches(cards, pages)) {
      this.progress('pages', done, pages.length);
      done += some.length;
      const pdf = await this.setBatch(cardsOn(some, cards), some, bleed);
      if (pdf) batches.push({ pdf, pages: some });
    }
    return batches;
  }

  /** Undefined after an error. `file` is the name by which the designer knows the result. */
  async setSheets(
    file: string,
    template: 'components' | 'booklet',
    job: object,
  ): Promise<Uint8Array | undefined> {
    this.blameSheet(file, this.fonts.missingFrom(textIn(job)));
    const result = await this.run(template, job);
    this.diagnostics.push(
      ...notesOf(result.notes, 'overflow').map((note) => sheetOverflow(this.order, note)),
    );
    this.blameSheet(file, this.charactersRefusedIn(result));
    return 'pdf' in result ? result.pdf : undefined;
  }

  private *inBatches(cards: PrintedCard[], pages: Page[]): Generator<Page[]> {
    let batch: Page[] = [];
    let megabytes = 0;
    const counted = new Set<string>();
    const memoryFor = (page: Page) => {
      const pictures = [...this.gallery.namedIn(JSON.stringify(cardsOn([page], cards)))];
      const sizes = pictures.flatMap(([path, { size }]) => (size && !counted.has(path) ? size : []));
      const pixels = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
      return { pictures, needed: page.slots.length * MEMORY.side + (pixels / 1e6) * MEMORY.megapixel };
    };
    for (const page of pages) {
      if (batch.length > 0 && megabytes + memoryFor(page).needed > MEMORY.batch) {
        yield batch;
        [batch, megabytes] = [[], 0];
        counted.clear();
      }
      const { pictures, needed } = memoryFor(page);
      for (const [path] of pictures) counted.add(path);
      megabytes += needed;
      batch.push(page);
    }
    if (batch.length > 0) yield batch;
  }

  private async setBatch(cards: Record<number, PrintedCard>, pages: Page[], bleed: number) {
    const { order, templateFiles } = this;
    const printed = Object.values(cards);
    this.blameCards(printed, (text) => this.fonts.missingFrom(text));
    const template = templateFiles && order.model.look?.template;
    const result = await this.run('cards', { cards, pages, bleed, template }, templateFiles);
    this.diagnostics.push(...notesOf(result.notes, 'overflow').map((note) => cardOverflow(order, note)));
    this.diagnostics.push(...partProblems(order, result.notes));
    if (template && 'failure' in result && charactersRefused(result.failure).length === 0) {
      this.diagnostics.push(templateFailure(order, result));
      return undefined;
    }
    const refused = this.charactersRefusedIn(result);
    this.blameCards(printed, (text) => refused.filter((character) => text.includes(character)));
    this.blameSheet(template ?? 'cards.pdf', refused);
    return 'pdf' in result ? result.pdf : undefined;
  }

  private blameCards(cards: PrintedCard[], missingFrom: (text: string) => string[]): void {
    const { order } = this;
    for (const printed of cards) {
      const characters = missingFrom(textIn([printed.visible, printed.hidden]));
      if (characters.length === 0) continue;
      const card = indexOf(order.model).card(printed.id.split(' ')[0] ?? '');
      this.diagnostics.push(missingOnCard(order, order.texts, card, characters));
      for (const character of characters) this.knownMissing.add(character);
    }
  }

  private blameSheet(file: string, missing: string[]): void {
    const characters = missing.filter((character) => !this.knownMissing.has(character));
    if (characters.length > 0)
      this.diagnostics.push(missingOnSheet(this.order, this.order.texts, file, characters));
    for (const character of characters) this.knownMissing.add(character);
  }

  /** Those that Typst could not draw and that are not yet reported. Any other failure is thrown. */
  private charactersRefusedIn(result: Typeset): string[] {
    const refused = 'failure' in result ? charactersRefused(result.failure) : [];
    if ('failure' in result && refused.length === 0 && !hasErrors(this.diagnostics))
      throw new TypesettingFailure(result.failure);
    const unjoined = new Set(notesOf(result.notes, 'emoji').map(({ text }) => text));
    return [...refused, ...unjoined].filter((character) => !this.knownMissing.has(character));
  }

  private async run(template: string, job: object, more = new Map<string, Uint8Array>()): Promise<Typeset> {
    const { model, options } = this.order;
    const style = styleOf(model, options, this.fonts, textIn(job));
    const json = JSON.stringify({ ...job, title: model.title, style });
    const pictures = [...this.gallery.namedIn(json)].map(([path, { bytes }]) => [path, bytes] as const);
    const files = new Map([...more, ...pictures, ...TEMPLATES]);
    files.set(`${TEMPLATE_FOLDER}/job.json`, new TextEncoder().encode(json));
    const main = `${TEMPLATE_FOLDER}/${template}.typ`;
    const result = await this.host.typeset({ main, files, fonts: this.fonts.files });
    for (const room of notesOf(result.notes, 'picture')) this.gallery.noteRoom(room);
    return result;
  }
}

/** By their index. */
function cardsOn(pages: Page[], cards: PrintedCard[]): Record<number, PrintedCard> {
  return Object.fromEntries(
    pages.flatMap(({ slots }) => slots.map(({ card }) => [card, cards[card] as PrintedCard])),
  );
}
