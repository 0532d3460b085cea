// From a compiled case to its PDFs, or to every reason why it cannot be printed.
import type { Compiled, CompiledCase } from '../../compile/compiled.js';
import { type Diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import type { Card, Case } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { cardsJob } from './cards.js';
import { paletteFor } from './colours.js';
import { componentsJob } from './components.js';
import type { Fonts } from './fonts.js';
import type { PrintHost, Typeset } from './host.js';
import { LEAST_SIZE, PAPERS, type PrintOptions } from './options.js';
import { addressProblems } from './problems/address.js';
import { charactersRefused, missingOnCard, missingOnSheet, textIn } from './problems/glyphs.js';
import { labyrinthTooLarge, layoutThatFits } from './problems/labyrinth.js';
import { cardOverflow, type Overflow, sheetOverflow } from './problems/overflow.js';
import {
  isCutShort,
  type PictureUse,
  pictureProblem,
  picturesOnCards,
  picturesOnSheets,
} from './problems/pictures.js';
import type { Proof } from './solution/par-play.js';
import { solutionJob } from './solution.js';
import { TEMPLATES } from './templates.js';

export interface Order extends CompiledCase, Pick<Compiled, 'assets' | 'texts'> {
  options: PrintOptions;
  fonts: Fonts;
  proof: Proof;
  inPack: boolean;
  /** For a reprint: these cards and nothing else. */
  only?: Card[];
}

export interface Printed {
  /** By file name. Empty if there are errors. */
  files: Map<string, Uint8Array>;
  diagnostics: Diagnostic[];
}

/** Typst refused for a reason that lies in no source of the case. */
export class TypesettingFailure extends Error {}

export async function printCase(host: PrintHost, order: Order): Promise<Printed> {
  const run = new Run(host, order);
  await run.printCards(order.only ? 'reprint.pdf' : 'cards.pdf', order.only ?? order.model.cards);
  if (!order.only) await run.printSheets();
  return { files: hasErrors(run.diagnostics) ? new Map() : run.files, diagnostics: run.diagnostics };
}

/** Stands in for a bad picture, so that one run still finds the other problems. */
const EMPTY_PICTURE = new TextEncoder().encode(
  '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>',
);

class Run implements Printed {
  readonly files = new Map<string, Uint8Array>();
  readonly diagnostics: Diagnostic[] = [];
  private readonly knownMissing = new Set<string>();
  private readonly inputs = new Map<string, Uint8Array>(TEMPLATES);
  private readonly pictures = new Map<string, Typeset>();

  constructor(
    private readonly host: PrintHost,
    private readonly order: Order,
  ) {}

  async printCards(file: string, cards: Card[]): Promise<void> {
    const { order } = this;
    await this.loadPictures(picturesOnCards(order, cards));
    const addresses = addressProblems(order, cards);
    this.diagnostics.push(...addresses);
    const job = cardsJob(
      addresses.length > 0 ? { ...order.model, url: undefined } : order.model,
      cards,
      order.options,
    );

    const blame = (isMissing: (text: string) => string[]) => {
      for (const printed of job.cards) {
        const characters = isMissing(textIn(printed));
        const card = indexOf(order.model).card(printed.id);
        if (characters.length > 0) this.diagnostics.push(missingOnCard(order, order.texts, card, characters));
        for (const character of characters) this.knownMissing.add(character);
      }
    };
    blame((text) => this.order.fonts.missingFrom(text));
    const refused = await this.typeset(file, 'cards', job, (overflow) =>
      cardOverflow(order, overflow, order.options),
    );
    blame((text) => refused.filter((character) => text.includes(character)));
    this.blameSheet(file, refused);
  }

  async printSheets(): Promise<void> {
    const { order } = this;
    const { model, options } = order;
    await this.loadPictures(picturesOnSheets(order));
    const labyrinth = model.accusation && layoutThatFits(model.accusation.labyrinth, PAPERS[options.paper]);
    if (model.accusation && !labyrinth) this.diagnostics.push(labyrinthTooLarge(order));
    const jobs = [
      ['table.pdf', 'components', componentsJob(model, labyrinth, order.inPack, options)],
      ['solution.pdf', 'solution', solutionJob(model, order.proof, options)],
    ] as const;
    for (const [file, template, job] of jobs) {
      this.blameSheet(file, this.order.fonts.missingFrom(textIn(job)));
      this.blameSheet(
        file,
        await this.typeset(file, template, job, (overflow) => sheetOverflow(order, overflow)),
      );
    }
  }

  private blameSheet(file: string, missing: string[]): void {
    const characters = missing.filter((character) => !this.knownMissing.has(character));
    if (characters.length > 0)
      this.diagnostics.push(missingOnSheet(this.order, this.order.texts, file, characters));
    for (const character of characters) this.knownMissing.add(character);
  }

  /** Gives the characters that Typst could not draw and that are not yet reported. */
  private async typeset(
    file: string,
    template: string,
    job: object,
    report: (overflow: Overflow) => Diagnostic,
  ): Promise<string[]> {
    const result = await this.run(template, job);
    if ('pdf' in result) this.files.set(file, result.pdf);
    this.diagnostics.push(...((result.notes ?? []) as Overflow[]).map(report));
    if (!('failure' in result)) return [];
    const refused = charactersRefused(result.failure);
    if (refused.length === 0 && !hasErrors(this.diagnostics)) throw new TypesettingFailure(result.failure);
    return refused.filter((character) => !this.knownMissing.has(character));
  }

  private async loadPictures(uses: PictureUse[]): Promise<void> {
    for (const use of uses) {
      const problem = pictureProblem(this.order.model.id, use, await this.tryPicture(use.path));
      if (problem) this.diagnostics.push(problem);
    }
  }

  private async tryPicture(path: string): Promise<Typeset> {
    const known = this.pictures.get(path);
    if (known) return known;
    const bytes = this.order.assets.get(path) ?? new Uint8Array();
    this.inputs.set(path, bytes);
    const alone = isCutShort(bytes)
      ? { failure: 'the file stops halfway' }
      : await this.run('picture', { path });
    if ('failure' in alone) this.inputs.set(path, EMPTY_PICTURE);
    this.pictures.set(path, alone);
    return alone;
  }

  private run(template: string, job: object): Promise<Typeset> {
    const { model, options, fonts } = this.order;
    const style = {
      lowInk: options.lowInk,
      leastSize: LEAST_SIZE,
      colours: paletteFor(model.colour),
      fonts: fonts.families,
      language: languageOf(model),
    };
    const data = new TextEncoder().encode(JSON.stringify({ ...job, title: model.title, style }));
    const files = new Map(this.inputs).set('job.json', data);
    return this.host.typeset({ main: `${template}.typ`, files, fonts: fonts.files });
  }
}

/** Typst takes the language without its region, and sets the direction of writing by it. */
function languageOf({ language = '' }: Case): string {
  return /^[a-z]{2,3}(?![a-z])/.exec(language.toLowerCase())?.[0] ?? 'en';
}
