// `casewright/runtime`: the rules as pure functions over JSON. Whatever is exported here is permanent.
export type {
  Block,
  Bundle,
  Card,
  Case,
  Condition,
  Effects,
  Ids,
  Inline,
  Kind,
  Question,
} from '../model/bundle.js';
export { plainText } from '../model/text.js';
export { findCase, type Opened, openBundle } from './bundles.js';
export {
  type Advanced,
  type Campaign,
  type CaseProgress,
  campaignProgress,
  currentGame,
  nextCase,
  startCampaign,
  updateCampaign,
} from './campaign.js';
export type { HiddenSide, VisibleSide } from './faces.js';
export { isClosed } from './game.js';
export { lineToHtml, type Picture, type Pictures, textToHtml } from './html.js';
export { inLanguage, languagesOf } from './languages.js';
export { hintFor } from './look-ups.js';
export type { Score } from './questions.js';
export type { Reason, Refusal } from './refusals.js';
export { type RuleSection, tableRules } from './rules.js';
export {
  type LoadedCampaign,
  type LoadedGame,
  loadCampaign,
  loadGame,
  saveCampaign,
  saveGame,
} from './saves.js';
export {
  legalMoves,
  type Move,
  type Replayed,
  replay,
  type State,
  type Stepped,
  startGame,
  step,
  stepText,
  undo,
} from './typed.js';
export {
  type AccusationView,
  type CardView,
  type LookUpsView,
  type PlayerView,
  playerView,
  type QuestionsView,
} from './view.js';
