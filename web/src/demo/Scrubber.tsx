/** Goes anywhere in the run: by its map, along the level's timeline, or to a time that is typed. */
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Menu } from '../components/Menu.tsx';
import type { LevelVisit, Review } from '../engine/review-types.ts';
import { TICS_PER_SECOND } from '../model/pacing.ts';
import { exactTime, findTime, lastTicOf, lengthOf, levelTicOf, roughTime, visitAt, visitName } from './clock.ts';
import { revealMoment } from './reveal.ts';
import { place } from './session.ts';
import { showTime } from './showing.ts';
import { shown, ticNow } from './stage.ts';

/** Each place costs a replay, so a drag asks for one only this often, in milliseconds. */
const DRAG_INTERVAL = 120;
const keySteps: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

function Marks({ review, visit }: { review: Review; visit: LevelVisit }) {
  const bugs = review.bugs.filter(({ tic }) => visit.firstTic <= tic && tic <= lastTicOf(visit));
  const places = new Set(bugs.map(({ tic }) => Math.round((400 * (tic - visit.firstTic)) / visit.tics) / 4));
  return (
    <div class="marks">
      {[...places].map((left) => (
        <i key={left} class="bug-mark" style={{ left: `${left}%` }} />
      ))}
    </div>
  );
}

function Slider({ visit, children }: { visit: LevelVisit; children: ComponentChildren }) {
  const [dragged, setDragged] = useState<number>();
  const wanted = useRef<number>(undefined);
  const tic = dragged ?? Math.max(ticNow.value, visit.firstTic);
  function drag(to: number) {
    if (wanted.current === undefined)
      setTimeout(() => {
        if (shown.peek()) showTime(wanted.current as number);
        wanted.current = undefined;
        setDragged(undefined);
      }, DRAG_INTERVAL);
    wanted.current = Math.min(Math.max(to, visit.firstTic), lastTicOf(visit));
    setDragged(wanted.current);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (!keySteps[event.key] || event.altKey) return;
    event.preventDefault();
    drag(tic + keySteps[event.key] * TICS_PER_SECOND);
  }
  return (
    <div class="timeline" style={{ '--done': `${(100 * (tic - visit.firstTic)) / visit.tics}%` }}>
      {children}
      <input
        type="range"
        aria-label={`Time in ${visit.map}`}
        aria-valuetext={exactTime(levelTicOf(visit, tic))}
        min={visit.firstTic}
        max={lastTicOf(visit)}
        value={tic}
        onInput={({ currentTarget }) => drag(currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

export function Scrubber({ review }: { review: Review }) {
  const { levels } = review;
  const visit = visitAt(levels, place.value?.tic ?? 0);
  const [said, setSaid] = useState<{ text?: string; at?: number }>({});
  const field = useRef<HTMLInputElement>(null);
  function go(event: Event) {
    event.preventDefault();
    try {
      const { tic, note } = findTime(field.current?.value ?? '', levels, visit);
      showTime(tic);
      setSaid({ text: note, at: tic });
      if (!note) revealMoment();
    } catch (error) {
      setSaid({ text: (error as Error).message, at: place.peek()?.tic });
    }
  }
  return (
    <section class="card demo-scrubber" aria-label="The whole run">
      <div>
        <span>All of</span>
        <Menu
          label="Map"
          value={levels.indexOf(visit)}
          face={visitName(levels, visit)}
          onChoose={(index) => showTime(levels[Number(index)].firstTic)}
        >
          {levels.map((each, index) => (
            <option
              key={each.firstTic}
              value={index}
            >{`${visitName(levels, each)} · ${roughTime(lengthOf(each))}`}</option>
          ))}
        </Menu>
        <Slider visit={visit}>
          <Marks review={review} visit={visit} />
        </Slider>
        <span class="clock">{roughTime(lengthOf(visit))}</span>
      </div>
      <form onSubmit={go}>
        <label>
          What hit me at
          <input ref={field} type="text" placeholder="1:23" autocomplete="off" spellcheck={false} enterkeyhint="go" />
        </label>
        <button type="submit">Go</button>
      </form>
      <p role="status">{said.at === place.value?.tic && said.text}</p>
    </section>
  );
}
