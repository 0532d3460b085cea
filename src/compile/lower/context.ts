import type { Deck, Location, Token } from '../../model/bundle.js';
import type { Findings } from '../../parse/findings.js';
import type { Place } from '../../parse/source.js';
import type { Mapping } from '../../parse/yaml/value.js';
import type { Edition } from '../edition/edition.js';
import type { Pictures } from '../load/pictures.js';
import type { Names } from '../names/names.js';
import type { Draft } from './cards/drafts.js';
import type { Icons } from './look/icons.js';
import type { Clock } from './rules/clock.js';
import type { Deductions } from './rules/deductions.js';

/** What the steps of compiling one case share, once its names are declared. */
export interface Context {
  /** The keys of its `case.yaml`, and that file's path. */
  settings: Mapping;
  path: string;
  /** Its place in its pack, from 1. */
  place: number;
  drafts: Draft[];
  decks: Deck[];
  locations: Location[];
  /** The top card of each deck, once the cards are numbered, unless an error leaves that in doubt. */
  tops: Map<number, Draft>;
  tokens: Token[];
  deductions: Deductions;
  /** The first card that has each code or pair. */
  lookUps: Map<string, { title: string; at: Place }>;
  edition: Edition;
  clock: Clock;
  icons: Icons;
  language: string | undefined;
  words: Record<string, string>;
  names: Names;
  pictures: Pictures;
  findings: Findings;
}
