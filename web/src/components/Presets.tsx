import type { LoadedExhibit, Preset } from '../model/exhibit.ts';
import { showingResult } from '../model/playback.ts';
import { presetOf } from '../model/staging.ts';
import { compare, edit, exhibitRef } from '../model/store.ts';
import { Prose } from './Prose.tsx';
import './claim.css';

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
export default function ClaimCard({ data }: { data: LoadedExhibit }) {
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
