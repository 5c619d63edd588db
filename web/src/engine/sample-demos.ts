/** Demos with real bugs in them, which the build makes: see web/samples.mk. */
import type { DemoFile } from './demo.ts';
import type { GameName } from './stand-in.ts';

export interface SampleDemo {
  /** Links hold it. */
  id: string;
  title: string;
  load(): Promise<{ demo: DemoFile; files: DemoFile[]; standIn: GameName }>;
}

export const sampleDemos: SampleDemo[] = [];
