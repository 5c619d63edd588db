/** Counts and short words for findings and maps. */
import { type Comparison, isClean } from '../engine/checker-findings.ts';
import type { Finding, FindingKind, Fix, Impact, MapReport, Severity } from '../engine/checker-types.ts';
import { capitalise, engineNames, plural } from '../model/words.ts';
import { isIntended } from './dismissals.ts';
import { isUnreached } from './session.ts';

/** Of the parts of a file that were left out. */
const MOST_NAMED = 3;

export const severities: Severity[] = ['error', 'warning', 'note'];

const impacts: (Impact | null)[] = ['exit', 'key', 'secret', 'kills', 'items', null];

/** Lower for more harm. A report that was stored before findings had an impact lacks it. */
const rankOf = ({ severity, impact }: Finding) =>
  severities.indexOf(severity) * impacts.length + impacts.indexOf(impact ?? null);

export const kindNames: Record<FindingKind, string> = {
  blocked: 'Jammed floors and doors',
  snap: 'Things that jump',
  'left-hanging': 'Things left hanging',
  flicker: 'Flicker',
  barrier: 'Invisible barriers',
  'lost-wall': 'Walls that bullets pass',
  fireball: 'Fireballs through walls',
  stuck: 'Monsters that start stuck',
  'stuck-on-ledge': 'Monsters stuck on ledges',
};

export const leads = ({ key, cause }: Finding): boolean => key === cause;

/** One finding for each cause, without those that were dismissed. */
export const standing = (findings: Finding[]): Finding[] => findings.filter((each) => leads(each) && !isIntended(each));

export const countsOf = (findings: Pick<Finding, 'severity'>[]): [Severity, number][] =>
  severities
    .map((severity): [Severity, number] => [severity, findings.filter((each) => each.severity === severity).length])
    .filter(([, count]) => count > 0);

export const listed = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);

export const countsInWords = (findings: Pick<Finding, 'severity'>[]): string =>
  listed(countsOf(findings).map(([severity, count]) => plural(count, severity)));

export const untriedCount = ({ untried }: MapReport): number => untried.reduce((sum, { count }) => sum + count, 0);

/** What qualifies a map's counts, or stands for them. Empty if nothing does. */
export function statusOf(map: MapReport): string {
  if (map.skipped) return isUnreached(map) ? 'not checked' : 'skipped';
  if (!map.complete) return 'cut short';
  if (map.untried.length > 0) return `${untriedCount(map)} untried`;
  if (map.unknownThings) return 'unknown things';
  if (isClean(map)) return 'clean';
  return standing(map.findings).length === 0 ? 'all dismissed' : '';
}

export function headlineOf(map: MapReport): string {
  const counts = countsInWords(standing(map.findings));
  if (map.skipped) return `${map.name} was ${statusOf(map)}`;
  if (counts) return `${map.name} has ${counts}`;
  if (map.findings.length > 0)
    return `${map.name} has only ${countsInWords(map.findings.filter(leads))} that you dismissed`;
  return isClean(map) ? `${map.name} is clean` : `Nothing found in ${map.name}, but not everything was tried`;
}

export function fileSummary(maps: MapReport[], leftOut: string[] = []): string {
  const examined = maps.filter(({ skipped }) => !skipped);
  const partly = examined.filter((map) => !map.complete || map.untried.length > 0 || map.unknownThings).length;
  const unreached = maps.filter(isUnreached).length;
  const skipped = maps.length - examined.length - unreached;
  const findings = examined.flatMap((map) => map.findings);
  const found = countsInWords(standing(findings));
  const dismissed = countsInWords(findings.filter((each) => leads(each) && isIntended(each)));
  const nothing = leftOut.length > 0 ? 'nothing found in what was read' : 'nothing to report';
  const headline = found || (dismissed ? `nothing to report but ${dismissed} that you dismissed` : nothing);
  const where = maps.length > 1 ? ` in ${plural(examined.length, 'map')}` : '';
  const sentences = [
    examined.length > 0 ? headline + where : 'no map was examined',
    found && dismissed && `${dismissed} dismissed`,
    partly > 0 && `${plural(partly, 'map')} only partly tried`,
    skipped > 0 && `${plural(skipped, 'map')} skipped`,
    unreached > 0 && `${plural(unreached, 'map')} not checked`,
    ...leftOut.slice(0, MOST_NAMED).map((reason) => `left out ${reason}`),
    leftOut.length > MOST_NAMED && `the saved report names ${leftOut.length - MOST_NAMED} more`,
  ];
  return sentences.flatMap((text) => (text ? `${capitalise(text)}.` : [])).join(' ');
}

/** The worst finding of each cause, and the worst of those first. */
export function byCause(findings: Finding[]): Finding[] {
  const causes = new Set<string>();
  return findings.filter(({ cause }) => !causes.has(cause) && causes.add(cause)).sort((a, b) => rankOf(a) - rankOf(b));
}

export const changesSummary = ({ fixed, added }: Comparison): string =>
  `Since the last build: ${byCause(fixed).length} fixed, ${byCause(added).length} new.`;

/** A thing that ends a little off its floor in the map's own engine. It is only a note, but mappers often mend it. */
export const isSmallFloater = ({ target }: MapReport, { severity, kind, latent, reliedOn, rules }: Finding): boolean =>
  severity === 'note' &&
  (kind === 'snap' || kind === 'left-hanging') &&
  !latent &&
  !reliedOn &&
  rules.some((name) => name === target?.rules);

/** Those with a standing finding of one of these severities, the worst first and otherwise in file order. */
function mapsWith(maps: MapReport[], wanted: Severity[]): MapReport[] {
  const worst = maps.map((map) => ({ map, first: byCause(standing(map.findings))[0] }));
  return worst
    .filter(({ first }) => wanted.includes(first?.severity))
    .sort((a, b) => rankOf(a.first) - rankOf(b.first))
    .map(({ map }) => map);
}

export const needingAttention = (maps: MapReport[]): MapReport[] => mapsWith(maps, ['error', 'warning']);

export const worstMap = (maps: MapReport[]): MapReport =>
  mapsWith(maps, severities)[0] ?? maps.find(({ skipped }) => !skipped) ?? maps[0];

/** What may be said of a finding's fixes. */
export const promiseOf = (fixes: Fix[]): string =>
  fixes.some(({ alongWith }) => alongWith)
    ? 'Each was tried, and causes nothing new. The sector moves only once nothing else blocks it either.'
    : 'Each was tried: it works, and causes nothing new. Any one will do.';

export function labelsOf(finding: Finding): string[] {
  const { latent, latentBecause, modelled, reliedOn } = finding;
  const labels = { latent, multiplayer: latentBecause === 'multiplayer', modelled, 'relied on': reliedOn };
  return Object.entries(labels).flatMap(([label, applies]) => (applies ? label : []));
}

/** As an editor numbers them: `thing 150 · sector 93 · line 90`. */
export const numbersOf = ({ thing, sector, line }: Finding): string =>
  Object.entries({ thing, sector, line })
    .flatMap(([part, number]) => (number === null ? [] : `${part} ${number}`))
    .join(' · ');

export const enginesOf = ({ rules }: Finding): string => listed(rules.map((name) => engineNames[name]));
export const skillsOf = ({ skills }: Finding): string => (skills.length === 5 ? 'All' : listed(skills.map(String)));
