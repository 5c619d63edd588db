/** A whole picture in one call, for exports and tests. */
import { arrange, compose, type Layout } from './compose.ts';
import laterLayers from './later-layers.ts';
import type { Painter, Rect } from './painter.ts';
import type { Picture } from './picture.ts';

export const layOut = (rect: Rect, picture: Omit<Picture, 'time'>): Layout => arrange(rect, picture, laterLayers);

export const drawPicture = (painter: Painter, rect: Rect, picture: Picture, layout = layOut(rect, picture)): void =>
  compose(painter, picture, layout, laterLayers);
