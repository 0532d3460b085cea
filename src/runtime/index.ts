export { isClosed, legalMoves, replay, startGame, step } from './game.js';
export { playerView } from './view.js';
