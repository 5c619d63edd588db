// use-api.mjs SCENE WAD: prints the scene's trace, then the WAD's findings, through the installed package.
import { readFileSync } from 'node:fs';
import { loadChecker, loadEngine } from 'doom-bug-lab';

const [scene, wad] = process.argv.slice(2);
process.stdout.write((await loadEngine()).run(readFileSync(scene, 'utf8')).run.trace());
for (const finding of (await loadChecker()).check(readFileSync(wad)).maps[0].findings) console.log(finding.kind);
