import { computed } from '@preact/signals';
import { view } from '../model/store.ts';
import { ExhibitControls } from './ExhibitControls.tsx';
import { overlayEntries, panels } from './features.ts';
import { Later, Lazy, loaded } from './Lazy.tsx';
import { Stage } from './Stage.tsx';
import type { StageProps } from './stage-props.ts';
import { Transport } from './Transport.tsx';

const loadToolbar = () => import('./Toolbar.tsx');
const openIds = computed(() => view.value.panels);

/** The stage with all its controls, and whatever the features add to it. */
export function Workbench({ overlays = [], children, ...props }: StageProps) {
  const added = overlayEntries.flatMap(({ when, load }) => (when() && loaded(load)) || []);
  const open = panels.filter(
    ({ id, place, when }) => place === 'stage' && openIds.value.includes(id) && (when?.() ?? true),
  );
  return (
    <div class="workbench">
      <Stage {...props} overlays={[...added, ...overlays]}>
        {open.map(({ id, label, load }) => (
          <section key={id} class="pane" aria-label={label}>
            <Lazy load={load} />
          </section>
        ))}
        {children}
      </Stage>
      <Transport />
      <ExhibitControls />
      <div class="row toolbar">
        <Later load={loadToolbar} />
      </div>
    </div>
  );
}
