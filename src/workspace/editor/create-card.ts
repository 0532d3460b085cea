// The quick fix that turns an unknown name into a new card, at the end of a file.
import { RESERVED } from '../../compile/names/names.js';
import type { CaseSymbols } from '../../compile/names/symbols.js';
import type { Diagnostic, Fix } from '../../diagnostics/diagnostic.js';
import { writtenFile } from '../../edit/add-key.js';
import { pointAt } from '../../edit/file-text.js';
import { quote } from '../../parse/findings.js';
import { fold, idFor } from '../../parse/names.js';
import { cursorIn } from './completion/cursor.js';
import { acceptsCard, slotAt } from './completion/slots.js';
import type { Located } from './located.js';

export function createCard(at: Located, one: Diagnostic): Fix | undefined {
  const kase = at.snapshot.caseOf(at.file);
  if (one.code !== 'unknown-name' || one.line !== one.endLine || !kase) return undefined;
  const name = at.snapshot.linesOf(at.file)[one.line - 1]?.slice(one.column - 1, one.endColumn - 1) ?? '';
  const slot = slotAt(cursorIn(at, { ...one, column: one.endColumn }));
  const id = idFor(name);
  const file = at.file === kase.files[0] ? kase.files.slice(1).at(-1) : at.file;
  if (!slot || !acceptsCard(slot) || !id || !file || RESERVED.test(name) || name.includes(','))
    return undefined;

  const title = titleFor(name, id);
  const { entries } = writtenFile(at.snapshot.compiled.texts, file).cards().defaults;
  const keys = [
    ...(needsId(title, id, kase) ? [`id: ${id}`] : []),
    // Among persons or finale cards, the file's default would make it a card that cannot be used here.
    ...(slot === 'culprit'
      ? ['kind: person']
      : entries.has('kind') && slot !== 'mention'
        ? ['kind: null']
        : []),
  ];
  const block = keys.length > 0 ? `\n\`\`\`yaml\n${keys.join('\n')}\n\`\`\`\n` : '';
  const lines = at.snapshot.linesOf(file);
  const last = lines.at(-1) ?? '';
  return {
    title: `Create the card ${quote(title)}${file === at.file ? '' : ` in ${file}`}`,
    span: pointAt(file, lines.length, last.length + 1),
    text: `${last === '' ? '' : '\n'}\n## ${title}\n${block}`,
  };
}

function titleFor(name: string, id: string): string {
  const isWords = name !== id && /^[\p{L}\p{M}\d '’-]+$/u.test(name);
  return (isWords ? name : id.replaceAll('-', ' ')).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** A third card with a shared title would be `title-3`, and not what was asked for. */
function needsId(title: string, id: string, { definitions }: CaseSymbols): boolean {
  return fold(title) !== id || definitions.some((one) => !one.explicit && fold(one.title ?? '') === id);
}
