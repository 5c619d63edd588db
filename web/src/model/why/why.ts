/** Says why a run shows no bug, and what would bring one on. It is loaded after the first paint. */
import type { Run } from '../../engine/types.ts';
import { endings, perRun, planeMoves } from '../per-run.ts';
import { engine } from '../runs.ts';
import type { Outcome } from '../verdict.ts';
import { capitalise, engineNames } from '../words.ts';
import { explainBullet } from './bullets.ts';
import { explainMover } from './movers.ts';
import { explainProjectile } from './projectiles.ts';

export interface Question {
  /** How the same scene turned out in some run. */
  judge(run: Run): Outcome;
  subject: number;
  /** The chapter, if the scene is an exhibit. */
  topic?: string;
}

/** What each switch does to prevent a bug of shots, or of moving floors. */
const shotCures = {
  'zdoom-steps': 'each jump is cut into steps shorter than the shot',
  'console-steps': 'jumps are cut up differently, and this one hits',
  'doom64-steps': 'jumps are cut up differently, and this one hits',
  'halve-both-ways': 'long jumps are halved going south and west too',
  'skip-leading-zero': 'a shot no longer tests wall 0 from far away',
  'wide-intercepts': 'distances are worked out with room for huge numbers',
};
const moverCures = {
  'touch-lists': 'a moving floor or ceiling checks only the things that touch it',
  'unblockable-descent': 'nothing can stop a floor that is sinking steadily',
  'directed-snaps': 'a last step that makes room is never put back',
  'non-solid-passes': 'corpses and items ignore the solid things near them',
  'full-height-scan': 'the search for a thing’s floor never stops early',
  torque: 'a thing that overhangs a drop is tipped off',
};

const otherRuns = perRun(() => new Map<string, Run | undefined>());

function under(run: Run, rules: string): Run | undefined {
  const known = otherRuns(run);
  if (!known.has(rules)) known.set(rules, engine.peek()?.run(run.text, { ...run.options, rules }).run);
  return known.get(rules);
}

/** A switch gets the credit only if it is seen to prevent the bug by itself. */
function creditRules(run: Run, vanilla: Run, { judge }: Question): string {
  const cures = { ...(endings(vanilla).length > 0 && shotCures), ...(planeMoves(vanilla).length > 0 && moverCures) };
  const cure = Object.entries(cures).find(([name]) => {
    const alone = run.rules.switches.includes(name) && under(run, `vanilla+${name}`);
    return alone && !judge(alone).bug;
  });
  const port = engineNames[run.rules.text];
  const cause = cure
    ? `${port ? `In ${port}` : 'Under these rules'}, ${cure[1]}`
    : `${port ?? 'This change to the rules'} prevents it here`;
  return `${cause}. Choose Vanilla to see the bug.`;
}

function explainScene(run: Run, { judge, subject, topic }: Question): string {
  const { why, ending } = judge(run);
  if (why) return why;
  const flying = run.frame(run.endTic).things.findLast((thing) => thing?.status === 'flying');
  const { cause, advice } =
    ending?.kind === 'trace-ended'
      ? explainBullet(run, ending)
      : ending || flying
        ? explainProjectile(run, ending?.thing ?? flying?.id ?? -1, ending)
        : explainMover(run, subject, topic);
  return `${capitalise(cause)}. ${advice}.`;
}

const uncapitalise = (text: string) => text.replace(/^(?!Doom)./, (letter) => letter.toLowerCase());

export default function explain(run: Run, question: Question): string {
  // Vanilla is no guide to a scene whose lines it lacks.
  const vanilla =
    run.rules.text === 'vanilla' || run.level.lines.some(({ boom }) => boom) ? undefined : under(run, 'vanilla');
  if (!vanilla) return explainScene(run, question);
  if (question.judge(vanilla).bug) return creditRules(run, vanilla, question);
  // Advice that holds for the original may come to nothing in a port.
  const why = explainScene(vanilla, question);
  const [, cause, advice] = /^(.*\.) (.*)$/.exec(why) ?? [];
  if (!advice || /Boom/.test(advice)) return why;
  const isSameHere = explainScene(run, question) === why;
  return `${isSameHere ? cause : `In Vanilla, ${uncapitalise(cause)}`} Choose Vanilla, then ${uncapitalise(advice)}`;
}
