import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver-types';
import { canBeAllowed } from '../../compile/lower/allow.js';
import { scalarsIn, valueIn } from '../../compile/schema/fields.js';
import type { Diagnostic, Fix } from '../../diagnostics/diagnostic.js';
import { addCardKey, addItem, addKey, writtenCardAt, writtenFile } from '../../edit/add-key.js';
import { quote } from '../../parse/findings.js';
import { fold } from '../../parse/names.js';
import { isNull } from '../../parse/yaml/value.js';
import { type Snapshot, touches } from '../snapshot.js';
import type { Client } from './client.js';
import { createCard } from './create-card.js';
import type { Located } from './located.js';
import { shownAs } from './problems.js';
import { workspaceEdit } from './workspace-edit.js';

export function quickFixes(at: Located, range: Range, client: Client): CodeAction[] {
  const { snapshot, file, project } = at;
  const end = snapshot.pointAt(file, range.end);
  const selection = { ...snapshot.pointAt(file, range.start), endLine: end.line, endColumn: end.column };
  const diagnostics = project.findings()?.diagnostics.filter((one) => touches(one, selection)) ?? [];
  return diagnostics.flatMap((one) =>
    [one.fix, createCard(at, one), allowOnCard(one, snapshot), allowInCase(one, snapshot)]
      .filter((fix) => fix !== undefined)
      .map((fix) => ({
        title: fix.title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [shownAs(one, snapshot)],
        isPreferred: fix === one.fix,
        edit: workspaceEdit([fix], snapshot, client),
      })),
  );
}

/** The case in which an `allow` would silence it, if one can. */
function caseToAllowIn(one: Diagnostic, { compiled }: Snapshot) {
  if (one.severity === 'error' || one.code === 'unused-allow' || !canBeAllowed(one.code)) return undefined;
  return compiled.symbols.find((kase) => kase.id === one.case);
}

function allowOnCard(one: Diagnostic, snapshot: Snapshot): Fix | undefined {
  const extent = caseToAllowIn(one, snapshot)?.cards.find((card) => card.id === one.subject)?.span;
  if (!extent) return undefined;
  const file = writtenFile(snapshot.compiled.texts, extent.file);
  const card = writtenCardAt(file, extent.line);
  if (!card || card.keys.incomplete) return undefined;
  const own = valueIn(card.keys, 'allow');
  // A card's own key replaces the front matter's whole, so what that allows has to be repeated.
  const inherited = scalarsIn(file.cards().defaults, 'allow').filter((code) => !isNull(code));
  const codes = [...inherited.map((code) => fold(code.text)), one.code];
  const entry = `allow: ${codes.length > 1 ? `[${codes.join(', ')}]` : one.code}`;
  const edit = own ? addItem(own, one.code) : addCardKey(card, entry, 'last');
  return { title: `Allow ${one.code} on ${quote(card.title.text)}`, ...edit };
}

function allowInCase(one: Diagnostic, snapshot: Snapshot): Fix | undefined {
  const file = caseToAllowIn(one, snapshot)?.files[0];
  const settings = file && writtenFile(snapshot.compiled.texts, file).settings('case');
  if (!settings || settings.incomplete) return undefined;
  const own = valueIn(settings, 'allow');
  const edit = own ? addItem(own, one.code) : addKey(settings, `allow: ${one.code}`, 'last');
  return { title: `Allow ${one.code} in the whole case`, ...edit };
}
