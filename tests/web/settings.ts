/** What a visitor can make of an exhibit with one of its handles or controls. */
import { evaluate } from '../../web/src/model/facts.ts';

/** Each range is tried at `stops` + 1 evenly spaced values. */
export function* settingsOf({ ranges = {}, controls = [] }, run, stops) {
  for (const [name, { min, max, step = 1 }] of Object.entries(ranges)) {
    const [low, high] = [min, max].map((limit) => evaluate(limit, run, 0));
    for (let stop = 0; stop <= stops; stop++)
      yield { [name]: Math.min(high, low + Math.round(((high - low) * stop) / stops / step) * step) };
  }
  for (const { kind, value, options, on = 1, off = 0 } of controls) {
    if (kind === 'choice') yield* options.map(([option]) => ({ [value]: option }));
    if (kind === 'toggle') yield* [{ [value]: on }, { [value]: off }];
  }
}
