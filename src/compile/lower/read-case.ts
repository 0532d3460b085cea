// The first half of compiling a case: reading its files, and declaring its names.
import type { Findings } from '../../parse/findings.js';
import { Edition } from '../edition/edition.js';
import type { Files } from '../load/files.js';
import { openCardFiles, openSettings, settingsPaths } from '../load/folder.js';
import type { Pictures } from '../load/pictures.js';
import { declareCards, declareDecks, declareFacts, declareLocations } from '../names/declare.js';
import { Names } from '../names/names.js';
import { mappingIn } from '../schema/fields.js';
import { type Board, chooseBoard } from './board.js';
import { draftCards } from './cards/drafts.js';
import type { Context } from './context.js';
import type { Person } from './finale/accusation.js';
import { readIcons } from './look/icons.js';
import type { Pack } from './pack.js';
import { declareCarried } from './rules/carry.js';
import { Clock } from './rules/clock.js';
import { Deductions } from './rules/deductions.js';
import { declareTokens } from './rules/tokens.js';
import { wordingOf } from './words.js';

/** What a case is compiled amid. */
export interface Surroundings {
  files: Files;
  pictures: Pictures;
  pack: Pack | undefined;
  /** The persons of the pack's earlier cases. */
  earlier: Person[];
  earlierFacts: string[];
}

export interface OpenCase {
  context: Context;
  board: Board;
  /** Named as in spans. */
  files: string[];
}

/** Undefined if the case is of a newer format. */
export function openCase(
  folder: string,
  place: number,
  around: Surroundings,
  findings: Findings,
): OpenCase | undefined {
  const { files, pictures, pack, earlier } = around;
  const settingsFile = openSettings(files, settingsPaths(files, folder, 'case'), findings);
  const settings = settingsFile.settings('case');
  findings.include(settingsFile.findings);
  if (!settings) return undefined;

  const cardFiles = openCardFiles(files, folder, findings);
  const drafts = cardFiles.flatMap((file) => draftCards(file.cards(), file.path, findings));
  for (const file of cardFiles) findings.include(file.findings);

  const edition = new Edition(folder, files, findings);
  const names = new Names(findings, around.earlierFacts);
  names.numbersUnsure =
    findings.blind ||
    drafts.some((draft) => draft.doubtful) ||
    cardFiles.some((file) => file.cards().incomplete);
  for (const person of earlier) names.byId.set(person.named.id, person.named);
  declareCarried(pack?.carry ?? [], names);
  const tokens = declareTokens({ settings, names, findings });
  const deductions = new Deductions(settings, names, findings);
  const board = chooseBoard(settings, pack?.board, findings);
  const locations = declareLocations(settings, board, names, findings);
  const decks = declareDecks(settings, drafts, names, findings);
  declareCards(drafts, names, findings);
  declareFacts(mappingIn(settings, 'start'), names, findings);
  for (const draft of drafts) declareFacts(draft.keys, names, findings);

  const clock = new Clock(settings, findings);
  const { language, words } = wordingOf(settings, pack, findings);
  const { path } = settingsFile;
  return {
    context: {
      settings,
      path,
      place,
      drafts,
      decks,
      locations,
      tops: new Map(),
      tokens,
      deductions,
      lookUps: new Map(),
      edition,
      clock,
      icons: new Map([...(pack?.icons ?? []), ...readIcons(settings, path, pictures, findings)]),
      language,
      words,
      names,
      pictures,
      findings,
    },
    board,
    files: [settingsFile, ...cardFiles].map((file) => file.source.file),
  };
}
