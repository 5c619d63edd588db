/** The side view and hitscans. The first exhibit has neither, so the page fetches them after its first paint. */
import { drawSection, heightsAlong, sectionOf } from './section.ts';
import { drawTraces } from './traces.ts';

const laterLayers = { sectionOf, heightsAlong, drawSection, drawTraces };

export type LaterLayers = typeof laterLayers;
export default laterLayers;
