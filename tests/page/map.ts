/** Shows the largest map of the chosen file on a bare stage. */
import { h, render } from 'preact';
import { Stage } from '../../web/src/components/Stage.tsx';
import { openWad } from '../../web/src/engine/wad.ts';
import { followTheme } from '../../web/src/model/preferences.ts';
import { runText, startEngine, wad } from '../../web/src/model/runs.ts';
import { emptyState } from '../../web/src/model/state.ts';
import { open } from '../../web/src/model/store.ts';

followTheme();
addEventListener('change', async ({ target }) => {
  await startEngine();
  wad.value = await openWad(new Uint8Array(await target.files[0].arrayBuffer()));
  const [largest] = wad.value.maps
    .map((name) => `scene 1\nmap ${name} ${wad.value.hash}\nend 1\n`)
    .map((scene) => ({ scene, run: runText(scene).run }))
    .map(({ scene, run }) => ({ scene, name: run?.map.name, lines: run?.level.lines.length ?? 0 }))
    .sort((a, b) => b.lines - a.lines);
  document.title = `${largest.name}, ${largest.lines} lines`;
  open({ ...emptyState, scene: largest.scene });
  render(h(Stage, { freeCamera: true }), document.getElementById('stage'));
});
