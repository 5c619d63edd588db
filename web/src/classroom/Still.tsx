import { useLayoutEffect, useRef } from 'preact/hooks';
import { canvasPainter } from '../draw/canvas-painter.ts';
import { drawPicture } from '../draw/draw-picture.ts';
import { themeName } from '../model/preferences.ts';
import { themes } from '../model/theme.ts';
import { useResult } from '../share/use-result.ts';
import { pictureOf } from './deck/preview.ts';
import type { Scene } from './deck/scenes.ts';

interface Props {
  scene: Scene;
  width: number;
  height: number;
}

const DENSITY = 2;

/** A thumbnail of a scene at the tic that matters. It stays blank if the scene cannot run. */
export function Still({ scene, width, height }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { value: picture } = useResult(() => pictureOf(scene), [scene]);
  const theme = themes[themeName.value];
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(DENSITY, 0, 0, DENSITY, 0, 0);
    context.clearRect(0, 0, width, height);
    if (!picture) return;
    const { state } = picture;
    const view = { ...state.view, layers: { ...state.view.layers, labels: false } };
    drawPicture(
      canvasPainter(context),
      { x: 0, y: 0, width, height },
      { ...picture, state: { ...state, view }, theme },
    );
  }, [picture, theme]);
  return <canvas ref={canvas} class="still" width={width * DENSITY} height={height * DENSITY} />;
}
