import { chapters } from '../model/catalogue.ts';
import { openExhibit, openState } from '../model/navigation.ts';
import { exhibitRef, lab, mode, report } from '../model/store.ts';
import type { Mode } from './feature-types.ts';
import { modes } from './features.ts';

export const showExhibit = (id: string, preset?: string) => openExhibit(id, preset).then(() => scrollTo(0, 0), report);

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
          class={place === 'actions' ? '' : 'tab'}
          aria-current={mode.value === each.id && 'page'}
          onClick={() => enterMode(each)}
        >
          {each.label}
        </button>
      ))}
  </>
);

export function Chapters() {
  const current = mode.value === 'bugs' ? exhibitRef.value?.id : undefined;
  return (
    <nav class="chapters" aria-label="Chapters">
      {chapters.map(({ id, title, exhibits }, index) => {
        const isOpen = exhibits.some((each) => each.id === current);
        return (
          <div key={id} class={isOpen ? 'open' : ''}>
            <button type="button" class="chapter" onClick={() => showExhibit(exhibits[0].id)}>
              <i>{index + 1}</i> {title}
            </button>
            {isOpen &&
              exhibits.map((each) => (
                <button
                  type="button"
                  key={each.id}
                  class="entry"
                  aria-current={each.id === current && 'page'}
                  onClick={() => showExhibit(each.id)}
                >
                  {each.title}
                </button>
              ))}
          </div>
        );
      })}
      <ModeButtons place="chapters" />
    </nav>
  );
}
