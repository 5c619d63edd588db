/** What the npm package exports. docs/api.md describes it. */
export type { FileBytes } from './bytes.ts';
export { loadChecker } from './checker-load.ts';
export type { Checker } from './checker-module.ts';
export type * from './checker-types.ts';
export { type Demo, type DemoFile, type DemoOptions, type DemoSummary, type LevelExit, openDemo } from './demo.ts';
export type { EngineEvent, EventKind } from './events.ts';
export { loadFullEngine as loadEngine } from './full.ts';
export type { Incident } from './incidents.ts';
export { openReview } from './review-module.ts';
export type * from './review-types.ts';
export type * from './types.ts';
export { exportWad, openWad } from './wad.ts';
