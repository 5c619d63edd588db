/** Gives each sector its outline, joined up from the lines when it is first asked for. */
import type { Level, Line, Point } from './types.ts';

type Edge = [from: Point, to: Point];

const keyOf = ({ x, y }: Point) => `${x} ${y}`;

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

function edgesBySector(lines: readonly Line[]): Map<number, Edge[]> {
  const edges = new Map<number, Edge[]>();
  for (const { x1, y1, x2, y2, front, back } of lines) {
    if (front === back) continue;
    const [start, end] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    append(edges, front, [start, end]);
    append(edges, back, [end, start]);
  }
  return edges;
}

/** Under the even-odd rule it does not matter which way a loop goes on where two meet. */
function loopsOf(edges: Edge[] = []): Point[][] {
  const exits = new Map<string, Point[]>();
  for (const [from, to] of edges) append(exits, keyOf(from), to);
  const loops: Point[][] = [];
  for (const [start] of edges) {
    const loop: Point[] = [];
    for (let at: Point | undefined = start; at; at = exits.get(keyOf(at))?.pop()) loop.push(at);
    if (keyOf(loop[loop.length - 1]) === keyOf(start)) loop.pop();
    if (loop.length > 2) loops.push(loop);
  }
  return loops;
}

export function addOutlines(level: Level): Level {
  let edges: Map<number, Edge[]> | undefined;
  for (const sector of level.sectors) {
    let outline: Point[][] | undefined;
    const get = () => {
      edges ??= edgesBySector(level.lines);
      outline ??= loopsOf(edges.get(sector.id));
      return outline;
    };
    Object.defineProperty(sector, 'outline', { get });
  }
  return level;
}
