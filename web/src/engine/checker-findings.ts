/** Replaying and comparing the checker's findings. None of this needs the worker. */
import type { Case, EngineName, FileReport, Finding, MapReport } from './checker-types.ts';

/** A replay goes on for a while after the bug, so that its consequence can be seen. */
const TICS_AFTER = 50;
/** A thing that moved no further than this between two builds is taken to be the same thing. */
const SAME_PLACE = 48;

/** The case for an engine, or the first if the finding does not happen there. */
export function caseFor(finding: Finding, rules?: EngineName): Case {
  return finding.cases.find((each) => each.rules === rules) ?? finding.cases[0];
}

/** A scene that replays a finding on the visitor's own file. A latent one gets the blockmap that exposes it. */
export function replayScene(file: Pick<FileReport, 'hash'>, map: MapReport, finding: Finding): string {
  const { rules, skills, script } = caseFor(finding, map.target?.rules);
  const lines = ['scene 1', `title ${map.name}: ${finding.title}`, `map ${map.name} ${file.hash}`];
  lines.push(`rules ${rules}`, `skill ${skills[0]}`);
  if (finding.exposedBy) lines.push(finding.exposedBy);
  let tic = 0;
  for (const command of script.trim().split('\n')) {
    if (command.startsWith('tic ')) tic += Number(command.slice(4));
    // A multiplayer thing is spawned, which gives it a new id. Its name keeps its number in the map.
    else lines.push(`at ${tic} ${command}${command.startsWith('spawn ') ? ` as t${finding.thing}` : ''}`);
  }
  return `${lines.join('\n')}\nend ${tic + TICS_AFTER}\n`;
}

export interface Comparison {
  /** Of the earlier report: gone, or now only latent. */
  fixed: Finding[];
  /** Of the later report: not there before, or only latent then. */
  added: Finding[];
  /** Of the later report. */
  remaining: Finding[];
}

/** The key without its coordinates: map, kind and type of thing. */
const subjectOf = (finding: Finding) => finding.key.split('@')[0];

/**
 * What a rebuild changed. A finding counts as fixed only if its map was examined in full again, and as added only if
 * its map was examined in full before.
 */
export function compareReports(before: FileReport, after: FileReport): Comparison {
  const comparison: Comparison = { fixed: [], added: [], remaining: [] };
  for (const map of after.maps) {
    const sameName = before.maps.filter((each) => each.name === map.name);
    const old = sameName.find((each) => each.source === map.source) ?? sameName[0];
    const unmatched = new Map(old?.findings.map((finding) => [finding.key, finding]));
    const keys = new Set(map.findings.map((finding) => finding.key));
    const wasNudged = (finding: Finding, earlier: Finding) =>
      !keys.has(earlier.key) &&
      subjectOf(earlier) === subjectOf(finding) &&
      Math.hypot(earlier.x - finding.x, earlier.y - finding.y) <= SAME_PLACE;
    for (const finding of map.findings) {
      const earlier = unmatched.get(finding.key) ?? [...unmatched.values()].find((each) => wasNudged(finding, each));
      if (earlier) unmatched.delete(earlier.key);
      if (earlier && !earlier.latent && finding.latent) comparison.fixed.push(earlier);
      const isNew = earlier ? earlier.latent && !finding.latent : !old || wasExamined(old);
      comparison[isNew ? 'added' : 'remaining'].push(finding);
    }
    if (wasExamined(map)) comparison.fixed.push(...unmatched.values());
  }
  return comparison;
}

const wasExamined = (map: MapReport) => map.skipped === null && map.complete;

/** Whether everything was tried and nothing at all was found. */
export const isClean = (map: MapReport) =>
  wasExamined(map) && !map.untried.length && !map.unknownThings && !map.findings.length;

/** Whether a set of dismissed keys covers a finding. Dismissing the one that leads a cause dismisses the rest. */
export const isDismissed = (finding: Finding, keys: ReadonlySet<string>) =>
  keys.has(finding.key) || keys.has(finding.cause);

/** The text of an ignore file for `buglab check --ignore`. */
export const ignoreFile = (findings: readonly Finding[]) =>
  findings.map((finding) => `${finding.key}  # ${finding.title}\n`).join('');
