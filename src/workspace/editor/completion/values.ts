// Suggestions for values that are not names: kinds, hours, districts and the like.
import { CompletionItemKind } from 'vscode-languageserver-types';
import { folderOf, isHidden, isPicture, isSettingsFile, pathFrom } from '../../../compile/load/paths.js';
import { canBeAllowed } from '../../../compile/lower/allow.js';
import { chooseBoard, readBoard } from '../../../compile/lower/board.js';
import { Clock } from '../../../compile/lower/rules/clock.js';
import { entriesIn, mappingIn, stringIn } from '../../../compile/schema/fields.js';
import { CATALOGUE } from '../../../diagnostics/catalogue/index.js';
import { writtenFile } from '../../../edit/add-key.js';
import { NAMED_SIZES } from '../../../model/card-sizes.js';
import { Findings } from '../../../parse/findings.js';
import { inQuotes } from '../../../parse/yaml/slips.js';
import type { Located } from '../located.js';
import type { YamlCursor } from './cursor.js';
import type { Offer, Suggestion } from './offer.js';
import { choicesAt, patternOf } from './schema.js';

/** By the keys above the value. */
const LABELS = new Map<string, (at: Located) => string[]>([
  ['time', hours],
  ['deck', decks],
  ['essential', () => ['true', 'false']],
  ['format', () => ['1']],
  ['side', (at) => sides(at).map((side) => side.name)],
  ['locations.*.district', districts],
  ['cases', caseFolders],
  ['expect.solvedBy', filesLike(/\.(?:txt|moves)$/i)],
  ['look.template', filesLike(/\.typ$/i)],
  ...['title', 'text'].map((key) => [`look.fonts.${key}`, filesLike(/\.[ot]tf$/i)] as const),
  ...['small', 'large'].map((key) => [`look.sizes.${key}`, () => Object.keys(NAMED_SIZES)] as const),
]);

const PICTURES =
  /^(?:image|frontImage|look\.(?:(?:kinds\.\w+\.)?(?:back|face|frame)|cover|(?:locations|board|icons)\.\*))$/;

export function offerValues(at: Located, { region, path, typed }: YamlCursor): Offer {
  const key = patternOf(region.kind, path).join('.');
  if (key === 'allow') return { typed, suggestions: allowableCodes() };
  const isQuoted = /^["']/.test(typed);
  const labels = (PICTURES.test(key) ? pictures : LABELS.get(key))?.(at) ?? choicesAt(region.kind, path);
  const spanStart = key === 'time' ? /^.*(?: to |\d ?[-–] ?)/.exec(typed)?.[0] : undefined;
  return {
    typed: typed.slice(spanStart?.length ?? Number(isQuoted)),
    suggestions: [...new Set(labels)].map((label) => ({
      label,
      kind: CompletionItemKind.Value,
      insert:
        isQuoted || spanStart || !/^[-?!&*|>%@`'"]|[,[\]{}#]|:(?: |$)/.test(label) ? label : inQuotes(label),
    })),
  };
}

function allowableCodes(): Suggestion[] {
  return Object.entries(CATALOGUE)
    .filter(([code]) => canBeAllowed(code))
    .map(([label, { explanation }]) => ({
      label,
      kind: CompletionItemKind.Value,
      documentation: explanation,
    }));
}

function settingsOf({ snapshot, file }: Located) {
  const settings = snapshot.caseOf(file)?.files[0];
  return (settings && writtenFile(snapshot.compiled.texts, settings).settings('case')) || undefined;
}

function hours(at: Located): string[] {
  const settings = settingsOf(at);
  return settings ? new Clock(settings, new Findings()).hours : [];
}

function decks({ snapshot, file }: Located): string[] {
  const definitions = snapshot.caseOf(file)?.definitions ?? [];
  const numbers = definitions.flatMap(({ kind, number }) => (kind === 'deck' && number) || []);
  return numbers.sort((a, b) => Number(a) - Number(b));
}

function sides(at: Located) {
  const { texts } = at.snapshot.compiled;
  const packFile = [...texts.keys()].find((file) => isSettingsFile(file, 'pack'));
  const pack = packFile && writtenFile(texts, packFile).settings('pack');
  const settings = settingsOf(at);
  const findings = new Findings();
  return settings ? chooseBoard(settings, pack ? readBoard(pack, findings) : undefined, findings).sides : [];
}

/** Without a board, those that other locations have. */
function districts(at: Located): string[] {
  const onBoard = sides(at).flatMap((side) => side.districts);
  if (onBoard.length > 0) return onBoard;
  const settings = settingsOf(at);
  const locations = mappingIn(settings, 'locations');
  return entriesIn(settings, 'locations').flatMap(
    ({ key }) => stringIn(mappingIn(locations, key.text), 'district') ?? [],
  );
}

function pictures({ snapshot, file }: Located): string[] {
  return snapshot.sources.paths.filter(isPicture).map((path) => pathFrom(file, path));
}

function filesLike(name: RegExp): (at: Located) => string[] {
  return ({ snapshot, file }) =>
    snapshot.sources.paths.filter((path) => name.test(path)).map((path) => pathFrom(file, path));
}

function caseFolders({ snapshot }: Located): string[] {
  const paths = snapshot.sources.paths.filter(
    (path) => !isHidden(path) && isSettingsFile(path.slice(path.lastIndexOf('/') + 1), 'case'),
  );
  return paths.map(folderOf).filter(Boolean);
}
