// Printing a whole case or pack, and one card for a look at it.
import type { CaseSummary } from '../../check/report.js';
import type { Compiled, CompiledCase } from '../../compile/compiled.js';
import { type Diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import { indexOf } from '../../model/cards.js';
import { isLarge, sizeOf } from './cards/printed-card.js';
import type { PrintHost } from './host.js';
import { DEFAULT_OPTIONS, type PrintOptions } from './options.js';
import type { Files, Order } from './order.js';
import { type Printed, printCase } from './print.js';

export interface Request extends Pick<Order, 'sources' | 'extraFonts' | 'onProgress'> {
  options?: Partial<PrintOptions>;
  /** From `check`. Without them, the solution has no par play. */
  summaries?: CaseSummary[];
}

export function orderFor(one: CompiledCase, { assets, texts }: Compiled, request: Request): Order {
  const { summaries = [], ...shared } = request;
  const inPack = [...texts.keys()].some((file) => /(^|\/)pack\.ya?ml$/i.test(file));
  const options = { ...DEFAULT_OPTIONS, ...request.options };
  if (inPack && options.url)
    options.url = `${options.url.replace(/\/+$/, '')}/${encodeURIComponent(one.model.id)}`;
  const proof = summaries.find(({ id }) => id === one.model.id) ?? { par: null };
  return { ...one, ...shared, assets, texts, options, proof, inPack };
}

/** In a pack, each case has a folder. There are no files if any case has an error. */
export async function printProject(
  host: PrintHost,
  compiled: Compiled,
  request: Request,
): Promise<{ files: Files; diagnostics: Diagnostic[] }> {
  const printed: (Printed & { folder: string })[] = [];
  for (const one of compiled.cases) {
    const order = orderFor(one, compiled, request);
    printed.push({ ...(await printCase(host, order)), folder: order.inPack ? `${one.model.id}/` : '' });
  }
  const diagnostics = printed.flatMap((one) => one.diagnostics);
  const files: Files = new Map();
  for (const { folder, finish } of hasErrors(diagnostics) ? [] : printed)
    for (const [path, bytes] of await finish()) files.set(folder + path, bytes);
  return { files, diagnostics };
}

/** The two sides of a card as PNGs, cut to size. They are absent if it cannot be printed. */
export async function cardPreview(
  host: PrintHost,
  compiled: Compiled,
  { caseId, cardId, ...request }: Request & { caseId: string; cardId: string },
): Promise<{ visible?: Uint8Array; hidden?: Uint8Array; diagnostics: Diagnostic[] }> {
  const one = compiled.cases.find(({ model }) => model.id === caseId);
  const card = one && indexOf(one.model).find(cardId);
  if (!one || !card) return { diagnostics: [] };
  const order = orderFor(one, compiled, request);
  const size = sizeOf(one.model, isLarge(card, order.options), order.options);
  const options = { ...order.options, layout: 'images', bleed: 0, size } as const;
  const { diagnostics, finish } = await printCase(host, {
    ...order,
    options,
    only: [{ ...card, hints: undefined }],
  });
  const [visible, hidden] = (await finish()).values();
  return { visible, hidden, diagnostics };
}
