import titles from 'virtual:titles';
import { useState } from 'preact/hooks';
import { singleClick } from '../../components/single-click.ts';
import { allExhibits, chapters, loadExhibit } from '../../model/catalogue.ts';
import { notice } from '../../model/store.ts';
import { type Link, readLink } from '../../share/link/read.ts';
import { readSceneFile } from '../../share/scene-file.ts';
import { useResult } from '../../share/use-result.ts';
import { blankSlide, type Slide } from '../deck/deck.ts';
import { sceneFields } from '../deck/preview.ts';
import { fragmentOf, readScene, type Setup, sceneTitle } from '../deck/scenes.ts';
import { Still } from '../Still.tsx';
import { FileButton } from './fields.tsx';

function ExhibitChoice({ setup, onChange }: { setup: Setup; onChange(setup: Setup): void }) {
  const { exhibit, preset = '' } = setup;
  const { value: data, isCurrent } = useResult(() => loadExhibit(exhibit), [exhibit]);
  return (
    <>
      <label class="text-field">
        Exhibit
        <select value={exhibit} onChange={({ currentTarget }) => onChange({ exhibit: currentTarget.value })}>
          {chapters.map(({ id, title, exhibits }) => (
            <optgroup key={id} label={title}>
              <option value={id}>The story</option>
              {exhibits.map((each) => (
                <option key={each.id} value={each.id}>
                  {titles[each.id]}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <label class="text-field">
        Case or step
        <select value={preset} onChange={({ currentTarget }) => onChange({ exhibit, preset: currentTarget.value })}>
          <option value="">As it opens</option>
          {isCurrent &&
            data?.presets?.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
        </select>
      </label>
    </>
  );
}

const slideOf = async (link: Link): Promise<Slide> => ({
  ...blankSlide,
  title: sceneTitle(link.state),
  ...(await sceneFields(await fragmentOf(link))),
});

async function slideOfFile(file: File): Promise<Slide> {
  const opened = await readSceneFile(file);
  notice.value = opened.warning ?? null;
  return slideOf(opened);
}

export function NewSlide({ onAdd }: { onAdd(slide: Slide): void }) {
  const [setup, setSetup] = useState<Setup>({ exhibit: allExhibits[0].id });
  const [address, setAddress] = useState('');
  const [error, setError] = useState('');
  const add = (slide: Promise<Slide>) => slide.then(onAdd).catch((fault) => setError(fault.message));

  function addLink(event: Event) {
    event.preventDefault();
    add(readLink(address).then(slideOf));
  }

  return (
    <div class="add-dialog">
      <Still scene={setup} width={480} height={200} />
      <div class="field-pair even">
        <ExhibitChoice setup={setup} onChange={setSetup} />
      </div>
      <button type="button" class="primary" onClick={singleClick(() => add(readScene(setup).then(slideOf)))}>
        Add this exhibit
      </button>
      <form class="field-pair" onSubmit={addLink}>
        <label class="text-field">
          Or a link to any scene
          <input type="text" value={address} onInput={({ currentTarget }) => setAddress(currentTarget.value)} />
        </label>
        <button type="submit">Add link</button>
      </form>
      {error && (
        <p class="caveat" role="alert">
          {error}
        </p>
      )}
      <div class="row">
        <FileButton label="Add a scene file…" onFile={(file) => add(slideOfFile(file))} />
        <button type="button" onClick={singleClick(() => add(Promise.resolve(blankSlide)))}>
          Add words only
        </button>
      </div>
    </div>
  );
}
