/** Keeps each map's applied fixes checked together, and writes the file that holds them. */
import { computed, effect, signal } from '@preact/signals';
import {
  type CauseFate,
  type Finding,
  type Fix,
  type MapReport,
  type MendedMap,
  type MendRequest,
  mendMaps,
  type Watch,
  writeMended,
} from '../engine/checker.ts';
import { saveFile } from '../share/files.ts';
import { choiceFor, choices, choicesIn } from './choices.ts';
import { isIntended } from './dismissals.ts';
import { type MapFile, optionsWithPatches, type Session, session } from './session.ts';
import { standing } from './summary.ts';

interface Wish {
  map: MapReport;
  request: MendRequest;
  /** Equal for equal requests. */
  text: string;
}

const wishes = computed((): Wish[] =>
  (session.value?.report.maps ?? []).flatMap((map) => {
    const own = choicesIn(map);
    if (own.length === 0) return [];
    const request = { choices: own, dismissed: map.findings.filter(isIntended).map(({ key }) => key) };
    return { map, request, text: JSON.stringify(request) };
  }),
);

/** The latest result for each map. A new check gives new reports, which start with none. */
const results = new WeakMap<MapReport, { text: string; mended: MendedMap }>();
const resultCount = signal(0);
const isAnswered = ({ map, text }: Wish) => resultCount.value >= 0 && results.get(map)?.text === text;
const unanswered = computed(() => wishes.value.filter((each) => !isAnswered(each)));

export const mendingProblem = signal('');
export const mendingProgress = signal(0);
export const isMending = computed(() => unanswered.value.length > 0 && !mendingProblem.value);

/** In file order: the maps whose fixes have been checked. */
export const mended = computed(
  () => new Map(wishes.value.filter(isAnswered).map(({ map }) => [map, results.get(map)?.mended as MendedMap])),
);

/** As `mended`, but a map that is being checked again keeps its last result, so that a list of them stays still. */
export const lastMended = computed(
  () => mended.value && new Map(wishes.value.map(({ map }) => [map, results.get(map)?.mended])),
);

/** Fixes whose findings the report lacks, as under another target. */
export const idleChoices = computed(
  () => Object.keys(choices.value).length - wishes.value.reduce((sum, { request }) => sum + request.choices.length, 0),
);

let running: { wishes: Wish[]; controller: AbortController } | undefined;

function mend(wanted: Wish[], now: Session): void {
  const own = { wishes: wanted, controller: new AbortController() };
  const { signal } = own.controller;
  const requests = wanted.map(({ map, request }) => ({ ...request, source: map.source }));
  running = own;
  mendingProgress.value = 0;
  mendMaps(now.file.wad.bytes, optionsWithPatches(now), requests, {
    signal,
    onProgress({ fraction }) {
      mendingProgress.value = fraction;
    },
    onMended(result, i) {
      results.set(wanted[i].map, { text: wanted[i].text, mended: result });
      resultCount.value++;
    },
  }).catch(({ message }: Error) => {
    if (!signal.aborted) mendingProblem.value = message;
  });
}

export function mendAgain(): void {
  running?.controller.abort();
  running = undefined;
  mendingProblem.value = '';
  if (unanswered.peek().length > 0) mend(unanswered.peek(), session.peek() as Session);
}

effect(() => {
  const isInHand = (wish: Wish) => running?.wishes.some(({ map, text }) => map === wish.map && text === wish.text);
  if (unanswered.value.length === 0 || !unanswered.value.every(isInHand)) mendAgain();
});

export const fateOf = (map: MapReport, { cause }: Finding): CauseFate | undefined =>
  mended.value.get(map)?.causes.find(({ key }) => key === cause);

export const isGone = ({ fate }: CauseFate): boolean => fate === 'fixed' || fate === 'cured';

/** The errors and warnings for which nothing has been applied, apart from those that are meant or already gone. */
export const notYetChosen = computed(() =>
  (session.value?.report.maps ?? []).flatMap((map) =>
    standing(map.findings)
      .filter((each) => each.severity !== 'note' && !each.reliedOn && !choiceFor(map, each.cause))
      .filter((each) => fateOf(map, each)?.fate !== 'cured')
      .map((each): [MapReport, Finding] => [map, each]),
  ),
);

export const madeFixes = computed(() =>
  [...mended.value.values()].flatMap(({ causes }) => causes.flatMap(({ fixes }) => fixes)),
);

/** As core/check/fix/size.h has it. */
const LEAST_LARGE_SIZE = 1000;
export const isLarge = ({ size }: Fix): boolean => size >= LEAST_LARGE_SIZE;

/** What the file is called in words: WAD, ZIP or PK3. */
export function kindOf({ name, wad }: MapFile): string {
  if (new TextDecoder().decode(wad.bytes.subarray(0, 2)) !== 'PK') return 'WAD';
  return /\.i?pk3$/i.test(name) ? 'PK3' : 'ZIP';
}

export function fixedName(file: MapFile): string {
  const [, stem, ending = `.${kindOf(file).toLowerCase()}`] = file.name.match(/^(.+?)(\.\w+)?$/s) ?? [];
  return `${stem}-fixed${ending}`;
}

export async function downloadFixed(watch: Watch): Promise<void> {
  const { file } = session.peek() as Session;
  saveFile(fixedName(file), new Blob([await writeMended(file.wad.bytes, [...mended.peek().values()], watch)]));
}
