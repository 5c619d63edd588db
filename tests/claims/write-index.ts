/** Writes every claim and its contrast as a WAD and a script, and lists them in index.tsv. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { loadFullEngine } from '../../web/src/engine/full.ts';
import { exportWad } from '../../web/src/engine/wad.ts';
import { writeLink } from '../../web/src/share/link/write.ts';
import { mustRun } from '../engine/support.ts';
import { claims } from './presets.ts';

const FOLDER = 'build/claims';
const engine = await loadFullEngine();

async function exportVariant(id, variant, state) {
  const run = mustRun(engine, state.scene);
  const [wad, script] = [`${id}-${variant}.wad`, `${id}-${variant}.lab`];
  writeFileSync(`${FOLDER}/${wad}`, (await exportWad(run)).wad);
  writeFileSync(`${FOLDER}/${script}`, run.script());
  return {
    id,
    variant,
    wad,
    script,
    map: 'MAP01',
    rules: run.rules.text,
    skill: run.skill,
    fast: Number(run.fast),
    replayable: run.replayable ? 'yes' : 'no',
    has_bug: run.incidents.length ? 'yes' : 'no',
    link: await writeLink(state),
  };
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const rows = [];
for (const { id, state, contrastScene } of claims) {
  rows.push(await exportVariant(id, 'claim', state));
  rows.push(await exportVariant(id, 'contrast', { ...state, scene: contrastScene }));
}
const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join('\t')}\n`);
writeFileSync(`${FOLDER}/index.tsv`, lines.join(''));

const replayable = rows.filter((row) => row.variant === 'claim' && row.replayable === 'yes');
console.log(`${FOLDER}/index.tsv: ${claims.length} claims, ${replayable.length} of them replayable`);
