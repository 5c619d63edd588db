/** Lays out a picture that teaches by itself: a title, each stage with its rules and verdict, the tic and the scale. */
import { drawPicture, layOut } from '../draw/draw-picture.ts';
import { clamp, type Lettering, type Painter, type Rect, ring } from '../draw/painter.ts';
import type { Run } from '../engine/types.ts';
import { cutOf, regionOf } from '../model/staging.ts';
import type { Theme } from '../model/theme.ts';
import { verdictOf } from '../model/verdict.ts';
import { plural } from '../model/words.ts';
import { type Subject, stageName, timeOf, titleOf } from './subject.ts';
import { THUMBNAIL_WIDTH } from './wikitext.ts';
import { wrap } from './wrap.ts';

/** `width` is that of the layout, and `shownAt` that at which an article shows it. */
const framedSizes = {
  thumbnail: { width: 280, shownAt: THUMBNAIL_WIDTH, lowest: 150, tallest: 270, side: 130, stacked: 0.8 },
  wide: { width: 640, shownAt: 600, lowest: 220, tallest: 380, side: 170, stacked: 1 },
};

/** `bare` is the player's view with nothing round it. */
export const figureSizes = { ...framedSizes, bare: { width: 320, shownAt: 320 } };

export interface FigureStyle {
  size: keyof typeof figureSizes;
  theme: Theme;
  hasTitle: boolean;
  /** Fills a stage in place of the plan. A painter cannot draw pixels. */
  drawGame?(run: Run, rect: Rect, time: number): void;
}

type FramedStyle = FigureStyle & { size: keyof typeof framedSizes };

export interface Figure {
  width: number;
  height: number;
  draw(painter: Painter, time: number): void;
}

/** A band of the figure, which can be drawn at any height. */
interface Band {
  height: number;
  draw(painter: Painter, x: number, y: number, time: number): void;
}

type Measure = Painter['measure'];

const MARGIN = 8;
const LINE_SPACING = 1.28;
const MARK_WIDTH = 17;
const GAME_SHAPE = 3 / 4;
const MOST_LINES_OF_WHY = 4;
const SCALE_BAR_START = 58;
const LONGEST_SCALE_BAR = 48;
const CROSS = [
  [-4, -4, 4, 4],
  [-4, 4, 4, -4],
];
const TICK = [[-5, 0, -1.5, 4, 5, -4]];

function paragraph(text: string, lettering: Lettering, width: number, most: number, measure: Measure): Band {
  const lines = wrap(text, (line) => measure(line, lettering) <= width, most);
  const spacing = Math.round(lettering.size * LINE_SPACING);
  return {
    height: lines.length * spacing,
    draw(painter, x, y) {
      for (const [i, line] of lines.entries()) painter.text(line, x, y + (i + 0.5) * spacing, lettering);
    },
  };
}

const space = (height: number): Band => ({ height, draw() {} });

function stack(bands: Band[]): Band {
  return {
    height: bands.reduce((sum, band) => sum + band.height, 0),
    draw(painter, x, y, time) {
      let top = y;
      for (const band of bands) {
        band.draw(painter, x, top, time);
        top += band.height;
      }
    },
  };
}

function sideBySide(bands: Band[], pitch: number): Band {
  return {
    height: Math.max(...bands.map((band) => band.height)),
    draw(painter, x, y, time) {
      for (const [i, band] of bands.entries()) band.draw(painter, x + i * pitch, y, time);
    },
  };
}

/** Half a reason is worse than none, so one that is too long is left out. */
function reason(why: string, theme: Theme, width: number, measure: Measure): Band {
  const lettering = { fill: theme.text, size: 12 };
  const fits = wrap(why, (line) => measure(line, lettering) <= width, Infinity).length <= MOST_LINES_OF_WHY;
  return paragraph(fits ? why : '', lettering, width, MOST_LINES_OF_WHY, measure);
}

function verdict(subject: Subject, run: Run, theme: Theme, width: number, measure: Measure): Band {
  const { bug, text, why = '' } = verdictOf(run, subject.state, subject.exhibit);
  if (!text) return space(0);
  const fill = bug ? theme.bug : theme.fixed;
  const words = stack([
    paragraph(`${stageName(subject, run)}: ${text}`, { fill, size: 13, bold: true }, width - MARK_WIDTH, 4, measure),
    reason(why, theme, width - MARK_WIDTH, measure),
  ]);
  return {
    height: words.height,
    draw(painter, x, y, time) {
      const mark = (bug ? CROSS : TICK).map((points) => points.map((value, i) => value + (i % 2 ? y + 8 : x + 6)));
      painter.lines(mark, { stroke: fill, width: 2 });
      words.draw(painter, x + MARK_WIDTH, y, time);
    },
  };
}

function stage(
  { state, exhibit }: Subject,
  run: Run,
  { theme, drawGame }: FigureStyle,
  width: number,
  height: number,
): Band {
  return {
    height,
    draw(painter, x, y, time) {
      const rect: Rect = { x, y, width, height };
      if (drawGame) drawGame(run, rect, time);
      else
        painter.clip(rect, () => drawPicture(painter, rect, { run, state, exhibit, time, theme, withoutScale: true }));
      painter.shape([ring(rect)], { stroke: theme.border });
    },
  };
}

/** The tic, the credit, and the plan's scale or the game's artist. `scale` is in pixels to a map unit. */
function footer({ game, runs }: Subject, theme: Theme, width: number, scale: number): Band {
  const lettering = { fill: theme.muted, size: 11.5 };
  const credit = 'Doom Bug Lab';
  const units = 2 ** Math.floor(Math.log2(LONGEST_SCALE_BAR / scale));
  return {
    height: 15,
    draw(painter, x, top, time) {
      const [left, right, y] = [x + SCALE_BAR_START, x + SCALE_BAR_START + units * scale, top + 9];
      painter.text(timeOf(runs[0], Math.floor(time)), x, y, lettering);
      painter.text(credit, x + width - painter.measure(credit, lettering), y, lettering);
      if (game?.artist) painter.text(`Art: ${game.artist}`, left, y, lettering);
      if (game) return;
      painter.lines([[left, y - 3, left, y + 3, right, y + 3, right, y - 3]], { stroke: theme.muted });
      painter.text(plural(units, 'unit'), right + 5, y, lettering);
    },
  };
}

/** As tall as the plan's own shape asks, within the size's limits. */
function stageHeight({ runs, state, exhibit, game }: Subject, { size }: FramedStyle, width: number): number {
  if (game) return Math.round(width * GAME_SHAPE);
  const { lowest, tallest, side, stacked } = framedSizes[size];
  const [west, south, east, north] = regionOf(runs[0], state, exhibit);
  const sideHeight = cutOf(runs[0], state, exhibit) ? side : 0;
  const planHeight = clamp((width * (north - south)) / (east - west) || 0, lowest, tallest - sideHeight / 2);
  return Math.round((planHeight + sideHeight) * (runs.length > 1 ? stacked : 1));
}

function stages(subject: Subject, style: FramedStyle, width: number, measure: Measure): Band {
  const { runs, state, exhibit } = subject;
  const { size, theme } = style;
  const columns = size === 'wide' ? runs.length : 1;
  const each = (width + MARGIN) / columns - MARGIN;
  const height = stageHeight(subject, style, each);
  const bands = runs.map((run) =>
    stack([
      stage(subject, run, style, each, height),
      space(5),
      verdict(subject, run, theme, each, measure),
      space(run === runs.at(-1) || columns > 1 ? 3 : MARGIN),
    ]),
  );
  const { plan } = layOut({ x: 0, y: 0, width: each, height }, { run: runs[0], state, exhibit, theme });
  return stack([
    columns > 1 ? sideBySide(bands, each + MARGIN) : stack(bands),
    footer(subject, theme, width, plan.camera.scale),
  ]);
}

export function layOutFigure(subject: Subject, style: FigureStyle, measure: Measure): Figure {
  const { theme, size } = style;
  const { width } = figureSizes[size];
  if (size === 'bare') {
    const rect = { x: 0, y: 0, width, height: width * GAME_SHAPE };
    return { ...rect, draw: (_, time) => style.drawGame?.(subject.runs[0], rect, time) };
  }
  const inner = width - 2 * MARGIN;
  const titleLettering = { fill: theme.text, size: size === 'wide' ? 19 : 15, bold: true };
  // The comparison has its own label.
  const words = titleOf({ ...subject, runs: subject.runs.slice(0, 1) });
  const title = style.hasTitle ? [paragraph(words, titleLettering, inner, 3, measure), space(6)] : [];
  const content = stack([...title, stages(subject, { ...style, size }, inner, measure)]);
  const height = content.height + 2 * MARGIN;
  return {
    width,
    height,
    draw(painter, time) {
      painter.shape([ring({ x: 0, y: 0, width, height })], { fill: theme.panel });
      content.draw(painter, MARGIN, MARGIN, time);
    },
  };
}
