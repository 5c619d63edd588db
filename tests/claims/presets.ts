/** Every preset, with the `expect` that the page's own copy leaves out. */
import { inArticleOrder } from '../../web/src/claims/order.ts';
import { allExhibits, exhibitState, loadExhibit } from '../../web/src/model/catalogue.ts';
import { applyVariation } from '../../web/src/model/scene-text.ts';

const files = import.meta.glob('../../web/exhibits/*/*.ts', { eager: true, import: 'default' });

async function presetsOf({ id, chapter }) {
  const exhibit = await loadExhibit(id);
  return (files[`../../web/exhibits/${chapter}/${id}.ts`].presets ?? []).map((preset) => {
    const state = exhibitState(exhibit, preset.id);
    const contrastScene = preset.contrast && applyVariation(state.scene, preset.contrast);
    return { ...preset, exhibit, state, contrastScene };
  });
}

export const presets = (await Promise.all(allExhibits.map(presetsOf))).flat();
export const claims = presets.filter(({ claim }) => claim).sort(inArticleOrder);
