import { useMemo } from 'preact/hooks';
import type { Run } from '../engine/types.ts';
import { change, exhibitHandles } from '../model/exhibit-handles.ts';
import { showingResult, stepBy, togglePlay } from '../model/playback.ts';
import { otherRun, run, sceneError } from '../model/runs.ts';
import { setRules } from '../model/scene-text.ts';
import { compare, edit, exhibit, focus, moment } from '../model/store.ts';
import { verdictOf } from '../model/verdict.ts';
import { capitalise, rulesName } from '../model/words.ts';
import { Drawing } from './Drawing.tsx';
import { Lazy } from './Lazy.tsx';
import { Term } from './Prose.tsx';
import { RulesMenu } from './RulesMenu.tsx';
import type { StageProps } from './stage-props.ts';
import { VerdictBox } from './VerdictBox.tsx';
import './base.css';
import './stage.css';

const clockKeys: Record<string, () => void> = {
  ' ': togglePlay,
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
};

/** Only on the drawing itself, so that buttons and fields keep their own keys. */
export function onClockKey(event: KeyboardEvent): void {
  const action = clockKeys[event.key];
  const isOurs = (event.target as Element).matches('.drawing > canvas') && !event.defaultPrevented && !event.altKey;
  if (!action || !isOurs) return;
  event.preventDefault();
  action();
}

type PaneProps = Omit<StageProps, 'children'> & { shown: Run; isOther?: boolean };

function HandledDrawing({ shown, isOther, handles = [], ...props }: PaneProps & { description: string }) {
  // The second stage follows the first one's handles, and is left clear.
  if (isOther) return <Drawing {...props} run={shown} tool={undefined} />;
  const own = exhibit.value ? exhibitHandles(shown, exhibit.value, moment.value.tic) : [];
  return <Drawing {...props} run={shown} handles={[...own, ...handles]} />;
}

const loadLabel = () => import('./ComparisonLabel.tsx');
export const ownMenu = { label: 'Rules', onChoose: (rules: string) => change((scene) => setRules(scene, rules)) };
export const otherMenu = {
  label: 'Rules to compare',
  onChoose: (rules: string) => showingResult(() => edit({ compare: { ...compare.peek(), rules } })),
};

function Pane(props: PaneProps) {
  const { shown, isOther } = props;
  const [data, state] = [exhibit.value, focus.value];
  const verdict = useMemo(() => verdictOf(shown, state, data), [shown, state, data]);
  const hasMenu = !props.compact && !props.withoutRulesMenu;
  const differs = isOther && (compare.value?.values || compare.value?.shift);
  const isUsual = !hasMenu && !compare.value && shown.rules.text === 'vanilla';
  return (
    <section class="pane" aria-label={isOther ? 'Comparison' : 'Stage'}>
      <div class={`pane-title ${hasMenu ? 'with-menu' : ''}`}>
        <div class={`pane-rules ${isUsual ? 'usual' : ''}`}>
          {hasMenu ? (
            <RulesMenu current={shown.rules.text} {...(isOther ? otherMenu : ownMenu)} />
          ) : (
            <b>{rulesName(shown.rules.text)}</b>
          )}
          {differs && <Lazy load={loadLabel} />}
          {!shown.replayable &&
            (props.withoutRulesMenu ? <span class="muted">modelled</span> : <Term term="modelled" text="modelled" />)}
        </div>
        <VerdictBox {...verdict} />
      </div>
      <HandledDrawing {...props} description={`${verdict.text}.`} />
    </section>
  );
}

export function Stage({ children, ...props }: StageProps) {
  const [first, second, error] = [run.value, otherRun.value, sceneError.value];
  const problem = error ? `${error.line ? `Line ${error.line}: ${error.message}` : capitalise(error.message)}.` : '';
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble from the focused drawing
    <div class={`stage ${second ? 'double' : ''}`} onKeyDown={onClockKey}>
      {first && <Pane key={exhibit.value?.id} {...props} shown={first} />}
      {first && second && <Pane {...props} shown={second} isOther />}
      {children}
      {(error || first?.cutShort) && (
        <p class="stage-problem" role="alert">
          {problem || `This scene is too much work to finish, so it stops at tic ${first?.endTic}.`}
        </p>
      )}
    </div>
  );
}
