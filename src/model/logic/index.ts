export * from './fields.js';
export type * from './logic.js';
export * from './lower.js';
export * from './queries.js';
export * from './sources.js';
