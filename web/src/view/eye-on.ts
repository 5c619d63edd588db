import type { Run } from '../engine/types.ts';
import type { Eye, Screen, Sight } from './screen.ts';

const framed = new WeakMap<Sight, Eye>();

/** The search for a camera is made once for each incident. */
export function eyeOn(screen: Screen, source: Run, incident: Sight): Eye {
  if (!framed.has(incident)) framed.set(incident, screen.frame(source, incident));
  return framed.get(incident) as Eye;
}
