/** Reads BuglabSnapshot, BuglabThing and BuglabSector. */
import type { Frame, SectorState, ThingState, ThingStatus, ThingType } from './types.ts';

export const UNIT = 65536;
export const HEADER_SIZE = 4;
export const SECTOR_SIZE = 4;
export const THING_SIZE = 16;

const statuses: ThingStatus[] = ['exploded', 'removed', 'gibs', 'corpse', 'flying', 'alive', 'solid', 'loose'];
const FLAG_SOLID = 2;

export const snapshotSize = ([, , sectors, things]: Int32Array) =>
  HEADER_SIZE + sectors * SECTOR_SIZE + things * THING_SIZE;

export const readSector = (raw: Int32Array, at: number): SectorState => ({
  floor: raw[at] / UNIT,
  ceiling: raw[at + 1] / UNIT,
  busy: raw[at + 3] !== 0,
});

export function readThing(raw: Int32Array, at: number, id: number, types: ThingType[]): ThingState | undefined {
  const status = statuses[raw[at]];
  if (status === 'removed') return undefined;
  const units = (field: number) => raw[at + field] / UNIT;
  return {
    id,
    status,
    type: types[raw[at + 1]],
    x: units(2),
    y: units(3),
    z: units(4),
    angle: ((raw[at + 5] >>> 0) * 360) / 2 ** 32,
    radius: units(6),
    height: units(7),
    floor: units(8),
    ceiling: units(9),
    dx: units(10),
    dy: units(11),
    dz: units(12),
    health: raw[at + 13],
    sector: raw[at + 14],
    solid: (raw[at + 15] & FLAG_SOLID) !== 0,
  };
}

export interface ReadFrame {
  raw: Int32Array;
  frame: Frame;
}

/** Makes objects only for what differs from an earlier frame of the same run. */
export function readFrame(raw: Int32Array, types: ThingType[], earlier?: ReadFrame): ReadFrame {
  const records = <T>(
    start: number,
    size: number,
    count: number,
    read: (at: number, i: number) => T,
    old?: readonly T[],
  ) => {
    const list: T[] = [];
    for (let i = 0, at = start; i < count; i++, at += size) {
      let same = 0;
      while (same < size && raw[at + same] === earlier?.raw[at + same]) same++;
      list.push(old && same === size ? old[i] : read(at, i));
    }
    return list;
  };
  const [tic, , sectorCount, thingCount] = raw;
  const sectors = records(HEADER_SIZE, SECTOR_SIZE, sectorCount, (at) => readSector(raw, at), earlier?.frame.sectors);
  const thingsAt = HEADER_SIZE + sectorCount * SECTOR_SIZE;
  const things = records(
    thingsAt,
    THING_SIZE,
    thingCount,
    (at, id) => readThing(raw, at, id, types),
    earlier?.frame.things,
  );
  return { raw, frame: { tic, sectors, things } };
}
