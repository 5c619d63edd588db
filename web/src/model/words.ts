/** Names and numbers as sentences need them. */
import type { Run } from '../engine/types.ts';

export const formatNumber = (value: number, decimals = 2): string =>
  Number.isFinite(value) ? String(Number(value.toFixed(decimals))).replace('-', '−') : '?';

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (name: string): string => name.replace(/[-_]/g, ' ');
export const plural = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A cut-out names its parts t150, s93 and l539, for their numbers in the map. So does a replay, for a spawned thing. */
export const numberInMap = (part?: { name: string }): string | undefined => /^[tsl](\d+)$/.exec(part?.name ?? '')?.[1];

export const lineNumber = (run: Run, id: number): string | number => numberInMap(run.level.lines[id]) ?? id;

/** Mappers, who bring their own maps, know a wall as a linedef. */
export const wallName = (run: Run, id: number): string =>
  `${run.map || numberInMap(run.level.lines[id]) ? 'linedef' : 'wall'} ${lineNumber(run, id)}`;

/** Names such as `prop` stand for a thing whose type the visitor chooses. Its type says more. */
const roles = new Set(['captive', 'monster', 'neighbour', 'newcomer', 'prop', 'victim']);

/** Without an article: `candle`. */
export function thingLabel(run: Run, id: number): string {
  const thing = run.things[id];
  if (!thing) return `thing ${id}`;
  const number = numberInMap(thing);
  if ((number || run.map) && !thing.type.missile) return `${spaced(thing.type.name)} (thing ${number ?? id})`;
  if (roles.has(thing.name)) return thing.type.name.startsWith('dead-') ? 'corpse' : spaced(thing.type.name);
  return spaced(thing.name || (thing.type.missile ? 'shot' : thing.type.name));
}

export const thingName = (run: Run, id: number): string => `the ${thingLabel(run, id)}`;

export function sectorName(run: Run, id: number): string {
  const name = run.level.sectors[id]?.name;
  const number = numberInMap(run.level.sectors[id]);
  if (number || !name) return `sector ${number ?? id}`;
  return name.length === 1 ? `sector ${name.toUpperCase()}` : `the ${spaced(name)}`;
}

export const planeName = (isCeiling: boolean): string => (isCeiling ? 'ceiling' : 'floor');

export const engineNames: Record<string, string> = { vanilla: 'Vanilla', boom: 'Boom', mbf: 'MBF', mbf21: 'MBF21' };

/** Each switch by what it does. rule-notes.ts says more. */
const switchNames: Record<string, string> = {
  'halve-both-ways': 'halve all fast moves',
  'zdoom-steps': 'ZDoom’s short moves',
  'console-steps': 'PlayStation’s moves',
  'doom64-steps': 'Doom 64’s moves',
  'skip-leading-zero': 'ignore a distant wall 0',
  'wide-intercepts': 'allow huge numbers',
  'touch-lists': 'check only what touches',
  'unblockable-descent': 'floors always sink',
  'non-solid-passes': 'corpses ignore neighbours',
  torque: 'things tip off ledges',
  'directed-snaps': 'allow a roomier last step',
  'full-height-scan': 'never stop a check early',
  'boom-details': 'Boom’s other changes',
  'mbf-details': 'MBF’s other changes',
  'mbf21-details': 'MBF21’s other changes',
  'ledge-block': 'ledges hold things back',
};

const partName = (part: string): string =>
  engineNames[part] ??
  switchNames[part] ??
  (part.startsWith('no-') ? `“${partName(part.slice(3))}” off` : spaced(part));

/** `boom+torque` becomes `Boom + things tip off ledges`. Vanilla goes without saying before a switch. */
export const rulesName = (rules: string): string =>
  capitalise(
    rules
      .replace(/^vanilla\+/, '')
      .split('+')
      .map(partName)
      .join(' + '),
  );
