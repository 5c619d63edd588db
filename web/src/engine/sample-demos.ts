/** Demos with real bugs in them. */
import type { DemoFile } from './demo.ts';
import type { GameName } from './stand-in.ts';

export interface SampleDemo {
  /** Links hold it. */
  id: string;
  title: string;
  load(): Promise<{ demo: DemoFile; files: DemoFile[]; standIn: GameName }>;
}

async function loadTour(): ReturnType<SampleDemo['load']> {
  const [{ tourDemo, tourScene }, { exportWad }] = await Promise.all([import('./tour.ts'), import('./wad.ts')]);
  const { wad } = await exportWad({ text: tourScene, options: {} });
  return { demo: { name: 'tour.lmp', bytes: tourDemo }, files: [{ name: 'tour.wad', bytes: wad }], standIn: 'doom2' };
}

export const sampleDemos: SampleDemo[] = [{ id: 'tour', title: 'A short walk past all five bugs', load: loadTour }];
