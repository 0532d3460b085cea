// The designer's own Typst template: the files that it may read, and what can be wrong with it.
import { join } from '../../../compile/load/paths.js';
import { type Diagnostic, diagnostic, hasErrors, type Span } from '../../../diagnostics/diagnostic.js';
import { indexOf } from '../../../model/cards.js';
import type { Failure } from '../host.js';
import { notesOf } from '../notes.js';
import type { Order } from '../order.js';

const READABLE = /\.(typ|json|ya?ml|toml|csv|txt|xml|svg|png|jpe?g|gif|webp)$/i;
/** Each of our commands leaves such a record in the folder that it writes. */
const OUTPUT_RECORD = /(^|\/)\.casewright-[^/]*\.json$/;
/** A package would be fetched from the web. So might anything whose name is worked out as the template runs. */
const NOT_A_FILE = /"@[\w-]+\/|#(?:import|include)\s*[({]|\b(?:import|include)\s+"[^"\n]*"\s*\+|\beval\s*\(/;

/** Undefined without a template. It has no `files` if it must not run. */
export function readTemplate(
  order: Order,
): { files?: Map<string, Uint8Array>; problems: Diagnostic[] } | undefined {
  const { sources, model } = order;
  if (model.look?.template === undefined) return undefined;
  const outputs = sources.paths
    .filter((path) => OUTPUT_RECORD.test(path))
    .map((path) => path.replace(/[^/]*$/, ''));
  const isWritten = (path: string) => outputs.some((folder) => folder !== '' && path.startsWith(folder));
  const files = new Map<string, Uint8Array>();
  const problems: Diagnostic[] = [];
  for (const path of sources.paths.filter((one) => READABLE.test(one) && !isWritten(one))) {
    const bytes = bytesOf(order, path);
    if (bytes) files.set(path.normalize(), bytes);
    if (bytes && /\.typ$/i.test(path))
      problems.push(...packagesIn(order, path, new TextDecoder().decode(bytes)));
  }
  return hasErrors(problems) ? { problems } : { files, problems };
}

/** A file that cannot be read matters only if the template asks for it, and then Typst says so. */
function bytesOf({ sources }: Order, path: string): Uint8Array | undefined {
  try {
    const content = sources.read(path);
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  } catch {
    return undefined;
  }
}

function packagesIn(order: Order, path: string, text: string): Diagnostic[] {
  return text.split('\n').flatMap((content, index) => {
    const found = content.trimStart().startsWith('//') ? null : NOT_A_FILE.exec(content);
    if (!found) return [];
    const message =
      'A template can import only files of its own case, each by its plain path, and cannot use eval.';
    const hint = 'To use a Typst package, copy its files into the case.';
    const span = spanAt(order, { path, line: index + 1, column: found.index + 1 });
    return diagnostic('bad-template', span, message, { hint, case: order.model.id });
  });
}

function spanAt(
  { sources }: Order,
  { path, line, column }: { path: string; line: number; column: number },
): Span {
  return { file: join(sources.root, path), line, column, endLine: line, endColumn: column + 1 };
}

export function templateFailure(order: Order, { failure, trace = [] }: Failure): Diagnostic {
  const place = trace.find(({ path }) => order.sources.paths.includes(path));
  const span = place ? spanAt(order, place) : order.origins.case('look', 'template');
  const report = (message: string, hint: string) =>
    diagnostic('bad-template', span, message, { hint, case: order.model.id });
  if (failure.includes('"no sides"'))
    return report(
      'The template draws neither side of a card.',
      'Write "#let visible(card) = ...", "#let hidden(card) = ...", or both.',
    );
  if (/access denied|outside of project root/.test(failure))
    return report(
      'The template reads a file outside the case and its pack.',
      'Copy the file into the folder of the case.',
    );
  const missing = /file not found \(searched at (.*?)\)/.exec(failure)?.[1];
  if (missing !== undefined)
    return report(
      `The template reads "${missing}", which is not there.`,
      'Give the path of a picture, Typst or data file, from this file.',
    );
  return report(
    `The template fails: ${failure.replace(/\.$/, '')}.`,
    'docs/guide/templates.md lists what a card holds.',
  );
}

/** An error for each card that runs over its room, and a warning for each part that is never set. */
export function partProblems({ model, origins }: Order, notes: unknown[] | undefined): Diagnostic[] {
  const tooLong = new Set(notesOf(notes, 'overflow').map(({ id }) => id));
  const found = notesOf(notes, 'spill', 'left-out').filter(({ id }) => !tooLong.has(id));
  return found.flatMap(({ kind, id, part }, index) => {
    if (kind === 'left-out') {
      const message = `The template leaves out the ${part} of some cards.`;
      const hint = `Put card.${part} on their ${id.split(' ').at(-1)} side.`;
      return diagnostic('bad-template', origins.case('look', 'template'), message, {
        hint,
        case: model.id,
        severity: 'warning',
      });
    }
    if (found.slice(0, index).some((other) => other.kind === kind && other.id === id)) return [];
    const card = indexOf(model).card(id.split(' ')[0] ?? '');
    const message = `In your template, the ${part} of card ${card.number} "${card.title}" runs over the room that it has.`;
    const hint = 'Shorten it, or put it inside fit(card, ...), which shrinks it.';
    const span = part === 'text' ? origins.card(card.id, 'text') : origins.card(card.id);
    return diagnostic('text-too-long', span, message, { hint, case: model.id, subject: card.id });
  });
}
