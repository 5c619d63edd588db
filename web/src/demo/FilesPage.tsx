/** Asks for the demo and its files, and shows it being played. */
import { DropGlyph, FileButton } from '../check/FileButton.tsx';
import { Fold } from '../check/parts.tsx';
import { FreedoomCredit } from '../check/Welcome.tsx';
import { Glyph } from '../components/Glyph.tsx';
import { sampleDemos } from '../engine/sample-demos.ts';
import { plural } from '../model/words.ts';
import { roughTime } from './clock.ts';
import { FileList } from './FileList.tsx';
import { takeFiles } from './intake.ts';
import { listed } from './names.ts';
import { fileFor, type Need, needsOfLink } from './needs.ts';
import { isSameRecipe } from './place.ts';
import { type Plan, recipeOf } from './plan.ts';
import { cancel, choose, playPlan, playSample } from './playing.ts';
import { isReading, job, place, plan, played, problem, progress, request, skipped } from './session.ts';
import { showPlayed } from './showing.ts';

const PRIVACY = 'Your files never leave your browser.';
const NEWER = 'This link was made by a newer version of Doom Bug Lab. Reload the page, or drop the demo here.';

const Chooser = ({ primary }: { primary?: boolean }) => (
  <FileButton label="Choose files…" multiple primary={primary} take={takeFiles} />
);

function Playing({ name }: { name: string }) {
  const now = progress.value;
  return (
    <div class="card working demo-playing">
      <span>
        <b>Playing {name}</b>
        <br />
        <span class="muted">
          {now ? `${now.map} · ${roughTime(now.played)} of ${roughTime(now.tics)}` : 'Starting…'}
        </span>
      </span>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
      <progress aria-label={`Playing ${name}`} value={now ? now.played / now.tics : 0} />
    </div>
  );
}

/** The odds and ends of an archive are behind a fold. What the visitor gave by hand is said at once. */
export function Skipped() {
  const isPacked = (text: string) => /^[^:]*, in [^:]*: it is not a demo, a WAD/.test(text);
  const [packed, own] = [skipped.value.filter(isPacked), skipped.value.filter((text) => !isPacked(text))];
  return (
    <>
      {own.map((text) => (
        <p key={text} class="demo-note" role="alert">
          {text}
        </p>
      ))}
      {packed.length > 0 && (
        <Fold summary={`${plural(packed.length, 'file')} left out`}>
          {packed.map((text) => (
            <p key={text} class="muted">
              {text}
            </p>
          ))}
        </Fold>
      )}
    </>
  );
}

const Messages = () => (
  <>
    {isReading.value && <p role="status">Reading the files…</p>}
    {(problem.value || !place.value) && (
      <p class="demo-note problem" role="alert">
        {problem.value || NEWER}
      </p>
    )}
    {job.value && <Playing name={job.value.name} />}
  </>
);

const Name = ({ name, hash }: Need) => (
  <span>
    <b>{name}</b>
    {hash && <small class="muted">{` (checksum ${hash})`}</small>}
  </span>
);

function Missing({ now: { missing, needs, game, gameName, firstMap, used } }: { now: Plan }) {
  const waive = (name: string) => choose({ waived: [...(request.peek().choices.waived ?? []), name] });
  const hasNoHint = needs.files.length === 0 && !needs.iwad && used.length === 0;
  if (missing.length === 0 && game) return null;
  return (
    <div class="drop-zone demo-missing">
      <DropGlyph />
      <b role="status">
        {hasNoHint
          ? 'Drop the WAD that it was recorded on'
          : `Drop ${listed(missing.length > 0 ? missing.map(({ name }) => name) : [gameName])}`}
      </b>
      {missing.length === 0 && (
        <p>
          {hasNoHint
            ? `The demo does not name it. If it was recorded on the game’s own maps, drop the game: ${gameName}, say.`
            : `That is the game itself. None of your other files has ${firstMap}, where the demo starts.`}
        </p>
      )}
      {missing.map((need) => (
        <p key={need.name}>
          {needs.source} says that the run was recorded with <Name {...need} />.{' '}
          <button type="button" class="link" aria-label={`Go on without ${need.name}`} onClick={() => waive(need.name)}>
            Go on without it
          </button>
        </p>
      ))}
      <Chooser primary />
      <p class="muted">Loose or zipped. {PRIVACY}</p>
    </div>
  );
}

function Start({ now }: { now: Plan }) {
  const recipe = recipeOf(now);
  if (!recipe) return null;
  const isPlayed = isSameRecipe(recipe, played.value?.recipe);
  return (
    <div class="row">
      {!job.value && (
        <button type="button" class="primary" onClick={isPlayed ? showPlayed : playPlan}>
          {isPlayed ? 'Show the run' : now.warnings.length > 0 ? 'Play it anyway' : 'Play the demo'}
        </button>
      )}
      <Chooser />
      <span class="muted">Drop more files, or another demo. {PRIVACY}</span>
    </div>
  );
}

function LinkAsking() {
  const { link, files } = request.value;
  if (!link) return null;
  const { iwad, files: named } = needsOfLink(link);
  const needs = [{ name: link.demo[0], hash: link.demo[1] }, ...named, ...(iwad ? [iwad] : [])];
  return (
    <div class="drop-zone">
      <DropGlyph />
      <b>Drop {needs.length > 1 ? 'these files' : 'this file'}</b>
      <ul class="demo-wanted">
        {needs.map((need) => (
          <li key={need.name}>
            <Name {...need} />{' '}
            {fileFor(need, files) && (
              <span class="label" data-label="clean">
                here
              </span>
            )}
          </li>
        ))}
      </ul>
      <Chooser primary />
      <p class="muted">Loose or zipped. A link names files and never holds them. {PRIVACY}</p>
    </div>
  );
}

function Asking() {
  const names = request.value.files.map(({ name }) => name);
  return (
    <div class="drop-zone">
      <DropGlyph />
      <b>{names.length > 0 ? 'Now drop the demo (.lmp)' : 'Drop a demo (.lmp) and its WADs'}</b>
      <Chooser primary />
      <p class="muted">
        {names.length > 0 ? `Here already: ${listed(names)}.` : 'Loose or zipped, together or one by one.'} {PRIVACY}
      </p>
    </div>
  );
}

const Promises = () => (
  <ul class="legend demo-promises">
    <li>
      <b>What mattered comes first</b>{' '}
      <span class="muted">
        A fireball that came through a wall and hurt you ranks above one that flew into the void.
      </span>
    </li>
    <li>
      <b>What hit me?</b>{' '}
      <span class="muted">Type any time of the run, and see what took your health, and how much.</span>
    </li>
    <li>
      <b>Settle the argument</b>{' '}
      <span class="muted">Replay the moment under Boom’s rules, and share it as a link, a GIF or a scene.</span>
    </li>
  </ul>
);

const Samples = () => (
  <div class="row demo-samples">
    <span>Or watch a sample:</span>
    {sampleDemos.map(({ id, title }) => (
      <button key={id} type="button" class="action" onClick={() => playSample(id)}>
        <Glyph name="play" /> {title}
      </button>
    ))}
  </div>
);

export function FilesPage() {
  const linked = place.value?.run;
  const isSample = [linked, job.value?.recipe].some((each) => each && 'sample' in each);
  const now = isSample && job.value ? undefined : plan.value;
  const isLink = linked && !isSample;
  const earlier = played.value;
  const isElsewhere = earlier && !(now && isSameRecipe(recipeOf(now), earlier.recipe));
  return (
    <main class="check-welcome demo-files">
      <h1>{isLink ? 'This link shows a moment of a demo' : 'What happened in my run?'}</h1>
      {!now && !isLink && (
        <p class="lead">
          The lab plays your demo from start to end and lists every bug that happened in it: fireballs through walls,
          shots that stopped in mid-air, lifts that jammed, things that jumped and corpses that flickered. Then watch
          each one through your own eyes.
        </p>
      )}
      <Messages />
      {now?.warnings.map((text) => (
        <p key={text} class="demo-note" role="alert">
          {text}
        </p>
      ))}
      {now ? <Missing now={now} /> : !job.value && (isLink ? <LinkAsking /> : <Asking />)}
      {now && <FileList now={now} />}
      <Skipped />
      {now && <Start now={now} />}
      {isElsewhere && !job.value && (
        <button type="button" class="link" onClick={showPlayed}>
          Back to the run of {earlier.name}
        </button>
      )}
      {!isLink && !job.value && <Samples />}
      {!isLink && !job.value && !now && <Promises />}
      <FreedoomCredit lead="Where you give no game of your own, the art is that of" />
    </main>
  );
}
