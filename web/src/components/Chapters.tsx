import { computed } from '@preact/signals';
import { openExhibit, openState } from '../model/navigation.ts';
import { exhibitRef, lab, mode, report } from '../model/store.ts';
import type { Mode } from './feature-types.ts';
import { modes } from './features.ts';
import { focusHeading } from './keep-focus.ts';

/** The exhibit or story on show. A story goes by its chapter's id. */
export const currentEntry = computed(() => (['bugs', 'story'].includes(mode.value) ? exhibitRef.value?.id : undefined));

/** The control that was pressed may now be a screen away, so the focus goes to the top as well. */
function startAtTop(): void {
  scrollTo(0, 0);
  requestAnimationFrame(focusHeading);
}

export const showExhibit = (id: string, preset?: string) => openExhibit(id, preset).then(startAtTop, report);

export async function enterMode({ id, enter }: Mode): Promise<void> {
  try {
    await openState(enter ? await enter(lab.peek()) : { ...lab.peek(), mode: id });
  } catch (error) {
    report(error);
  }
}

export const ModeButtons = ({ place }: Pick<Mode, 'place'>) => (
  <>
    {modes
      .filter((each) => each.place === place)
      .map((each) => (
        <button
          type="button"
          key={each.id}
          class="tab"
          aria-current={mode.value === each.id && 'page'}
          onClick={() => enterMode(each)}
        >
          {each.label}
        </button>
      ))}
  </>
);
