/** The side view, hitscans and marks. The first exhibit has none, so the page fetches them after its first paint. */
import { drawFigures } from './exhibit-figures.ts';
import { drawSection, heightsAlong, sectionOf } from './section.ts';
import { drawTraces } from './traces.ts';

const laterLayers = { sectionOf, heightsAlong, drawSection, drawTraces, drawFigures };

export type LaterLayers = typeof laterLayers;
export default laterLayers;
