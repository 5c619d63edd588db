import { useState } from 'preact/hooks';
import { playing } from '../model/playback.ts';
import { lab } from '../model/store.ts';
import type { Link } from './link/read.ts';

/** The lab as it was when a dialog opened, although it may play on behind. */
export const useSnapshot = (): Link => useState(() => ({ state: lab.peek(), paused: !playing.peek() }))[0];
