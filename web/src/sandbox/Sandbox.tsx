import titles from 'virtual:titles';
import { useLayoutEffect } from 'preact/hooks';
import { WakeButton } from '../components/WakeButton.tsx';
import { Workbench } from '../components/Workbench.tsx';
import { chapters } from '../model/catalogue.ts';
import { report } from '../model/store.ts';
import { lockSceneWhileMending } from './editing.ts';
import { drawGuides } from './guides.ts';
import { OtherScene } from './OtherScene.tsx';
import { leaveExhibit, startFrom } from './opening.ts';
import { ChoiceField, type Choices } from './panels/fields.tsx';
import { Panels } from './panels/Panels.tsx';
import { Toolbox, toolProps } from './Toolbox.tsx';

const EMPTY_ROOM = 'an empty room';
const exhibitGroups = chapters.map(({ title, exhibits }): [string, Choices] => [
  title,
  exhibits.map(({ id }) => [id, titles[id]]),
]);

function Bench() {
  const { overlays = [], ...props } = toolProps();
  return <Workbench {...props} overlays={[drawGuides, ...overlays]} tools={<WakeButton />} />;
}

export default function Sandbox() {
  useLayoutEffect(leaveExhibit, []);
  useLayoutEffect(lockSceneWhileMending, []);
  return (
    <main class="sandbox">
      <OtherScene />
      <div class="sandbox-title">
        <h1>Sandbox</h1>
        <ChoiceField
          label="Start from"
          value=""
          options={[
            ['', 'Choose…'],
            [EMPTY_ROOM, 'An empty room'],
          ]}
          groups={exhibitGroups}
          onChange={(id) => id && startFrom(id === EMPTY_ROOM ? null : id).catch(report)}
        />
      </div>
      <div class="sandbox-bench">
        <Toolbox />
        <Bench />
      </div>
      <Panels />
    </main>
  );
}
