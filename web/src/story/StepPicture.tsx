import type { ComponentChildren } from 'preact';
import { Drawing } from '../components/Drawing.tsx';
import { Glyph } from '../components/Glyph.tsx';
import { loaded } from '../components/Lazy.tsx';
import { Menu } from '../components/Menu.tsx';
import type { Run } from '../engine/types.ts';
import { exhibitHandles } from '../model/exhibit-handles.ts';
import { showingResult } from '../model/playback.ts';
import { otherRun, run } from '../model/runs.ts';
import { compare, edit, exhibit, moment } from '../model/store.ts';
import type { Outcome, Step } from '../model/story.ts';
import { outcomeOf } from './outcome.ts';
import { steps } from './paging.ts';

const loadCounter = () => import('./Counter.tsx');

interface SideProps {
  step: Step;
  shown: Run;
  hasHandles?: boolean;
}

function LiveDrawing({ step, shown, hasHandles }: SideProps) {
  const data = exhibit.value;
  const handles = data && hasHandles ? exhibitHandles(shown, data, moment.value.tic) : [];
  const description = `${step.description} ${outcomeOf(step.verdicts, shown).text}`;
  return <Drawing run={shown} handles={handles} description={description} compact withoutPad withoutPreview />;
}

function Verdict({ step, shown, children }: SideProps & { children?: ComponentChildren }) {
  const { bug, text, tone } = outcomeOf(step.verdicts, shown);
  return (
    <div class="step-verdict">
      {children}
      <p class={tone} role="status">
        {bug !== undefined && <Glyph name={bug ? 'close' : 'tick'} />}
        {bug !== undefined && <span class="unseen">{bug ? 'Bug: ' : 'No bug: '}</span>}
        {text}
      </p>
    </div>
  );
}

function Checklist({ items, run }: { items: Outcome[][]; run: Run }) {
  return (
    <ol class="checklist" aria-label="What Doom does">
      {items.map((item, i) => {
        const { text, tone, isSkipped } = outcomeOf(item, run);
        return (
          <li key={i} class={tone}>
            {isSkipped ? (
              <span>
                <s>{text}</s> Never asked.
              </span>
            ) : (
              text
            )}
          </li>
        );
      })}
    </ol>
  );
}

function PortMenu({ ports }: Required<Pick<Step, 'ports'>>) {
  const chosen = compare.value?.rules ?? '';
  const choose = (rules: string) => showingResult(() => edit({ compare: { rules } }));
  return (
    <Menu label="Port" value={chosen} face={ports.find(([rules]) => rules === chosen)?.[1] ?? chosen} onChoose={choose}>
      {ports.map(([rules, name]) => (
        <option key={rules} value={rules}>
          {name}
        </option>
      ))}
    </Menu>
  );
}

/** The step's drawing and verdict, twice when it compares. `children` is the game's view, where there is one. */
export function StepPicture({ step, children }: { step: Step; children?: ComponentChildren }) {
  const [first, second] = [run.value, otherRun.value];
  // It is fetched at a story's first step, so that the steps which show it seldom wait.
  const Counter = steps.value.some(({ beside }) => beside === 'counter') && loaded(loadCounter);
  if (!first || (step.beside === 'counter' && !Counter)) return <div class="step-picture" />;
  if (step.isLive && children) return <div class="step-picture">{children}</div>;
  if (second)
    return (
      <div class="step-picture pair">
        <div class="step-card">
          <LiveDrawing step={step} shown={first} hasHandles />
          <Verdict step={step} shown={first}>
            <b>{step.sides?.[0] ?? 'Original Doom'}</b>
          </Verdict>
        </div>
        <div class="step-card">
          <LiveDrawing step={step} shown={second} />
          <Verdict step={step} shown={second}>
            {step.ports ? <PortMenu ports={step.ports} /> : <b>{step.sides?.[1]}</b>}
          </Verdict>
        </div>
      </div>
    );
  return (
    <div class="step-picture">
      <div class="step-card">
        <div class="step-views">
          {step.checklist && <Checklist items={step.checklist} run={first} />}
          {step.beside === 'counter' && Counter && <Counter run={first} />}
          {!step.checklist && step.beside !== 'counter' && children}
          <LiveDrawing step={step} shown={first} hasHandles />
        </div>
        <Verdict step={step} shown={first} />
      </div>
    </div>
  );
}
