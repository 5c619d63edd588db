import { useLayoutEffect, useRef } from 'preact/hooks';
import { canvasPainter } from '../draw/canvas-painter.ts';
import { drawPicture } from '../draw/draw-picture.ts';
import { allExhibits, loadExhibit } from '../model/catalogue.ts';
import { pacingOf } from '../model/pacing.ts';
import { themeName } from '../model/preferences.ts';
import { engine, wad } from '../model/runs.ts';
import { themes } from '../model/theme.ts';
import { useResult } from '../share/use-result.ts';
import { readScene, type Scene } from './deck/scenes.ts';

interface Props {
  scene: Scene;
  width: number;
  height: number;
}

const DENSITY = 2;

async function pictureOf(scene: Scene) {
  const { state, paused } = await readScene(scene);
  const data = allExhibits.find(({ id }) => id === state.exhibit?.id) && (await loadExhibit(state.exhibit?.id ?? ''));
  const exhibit = data && data.revision === state.exhibit?.revision ? data : null;
  const run = engine.peek()?.run(state.scene, { wad: wad.peek() }).run;
  return run && { run, state, exhibit, time: paused ? state.moment.tic : pacingOf(run, state, exhibit).hold };
}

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
