import type { LoadedExhibit, Preset } from '../model/exhibit.ts';
import { showingResult } from '../model/playback.ts';
import { presetOf } from '../model/staging.ts';
import { compare, edit, exhibitRef } from '../model/store.ts';
import { showExhibit } from './Chapters.tsx';
import { Prose } from './Prose.tsx';

export const rulings = {
  true: 'True',
  imprecise: 'Imprecise',
  incomplete: 'Incomplete',
  wrong: 'Not so',
  unverified: 'Unverified',
  pattern: 'A reconstruction',
  addition: 'Not in the article',
};

function toggleContrast({ contrast }: Preset): void {
  if (!contrast) return;
  const { label: _, ...variation } = contrast;
  showingResult(() => edit({ compare: compare.peek() ? null : variation }));
}

/** What the chosen preset claims, and the button that puts its contrast beside it. */
export function ClaimCard({ data }: { data: LoadedExhibit }) {
  const preset = presetOf({ exhibit: exhibitRef.value }, data);
  if (!preset?.claim && !preset?.contrast) return null;
  const { claim, contrast } = preset;
  return (
    <div class="card claim">
      {claim && (
        <p>
          <span class={`ruling ${claim.verdict}`}>
            {preset.id} · {rulings[claim.verdict]}
          </span>{' '}
          <Prose text={claim.statement} />{' '}
          {claim.note && (
            <span class="muted">
              <Prose text={claim.note} />
            </span>
          )}
        </p>
      )}
      {contrast && (
        <button type="button" aria-pressed={Boolean(compare.value)} onClick={() => toggleContrast(preset)}>
          Contrast: {contrast.label}
        </button>
      )}
    </div>
  );
}

export function Presets({ data }: { data: LoadedExhibit }) {
  const chosen = exhibitRef.value?.preset;
  if (!data.presets?.length) return null;
  return (
    <section class="presets" aria-label="Cases to try">
      <h2>Cases to try</h2>
      <div class="row">
        {data.presets.map(({ id, label, claim }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === chosen}
            onClick={() => showExhibit(data.id, id === chosen ? undefined : id)}
          >
            {claim && <small>{id}</small>} {label}
          </button>
        ))}
      </div>
    </section>
  );
}
