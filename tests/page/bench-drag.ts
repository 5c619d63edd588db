/** Drags each handle of each exhibit round a loop, with the inspector and the charts open. */
import { allExhibits, loadExhibit } from '../../web/src/model/catalogue.ts';
import { writeFragment } from '../../web/src/share/link/fragment.ts';
import { keepUnfolded } from '../browser/visitor.ts';
import { measure, printHeading, printRow, withPage } from './frames.ts';

const MOVES_PER_EXHIBIT = 120;
const RADIUS = 24;
const [only] = process.argv.slice(2);

async function dragRound(page, handle, count) {
  const { x, y, width, height } = await handle.boundingBox();
  const [centreX, centreY] = [x + width / 2, y + height / 2];
  await page.mouse.move(centreX, centreY);
  await page.mouse.down();
  const samples = await measure(page, count, (i) => {
    const angle = (2 * Math.PI * i) / count;
    return page.mouse.move(centreX + RADIUS * Math.sin(angle), centreY + RADIUS * Math.sin(2 * angle));
  });
  await page.mouse.up();
  return samples;
}

await withPage('dist', async (page, address) => {
  const all = [];
  await keepUnfolded(page);
  printHeading();
  for (const { id } of allExhibits.filter(({ id }) => !only || id === only)) {
    const { title, revision } = await loadExhibit(id);
    await page.goto(`${address}#${writeFragment({ id, revision, fields: {} })}`);
    await page.waitForFunction((wanted) => document.title.startsWith(wanted), title);
    await page.locator('.inspector').waitFor();
    const handles = await page.locator('.pane').first().locator('.handle').all();
    const samples = [];
    for (const handle of handles)
      samples.push(...(await dragRound(page, handle, Math.ceil(MOVES_PER_EXHIBIT / handles.length))));
    if (samples.length > 0) printRow(id, samples);
    else console.log(`${id.padEnd(24)} has nothing to drag`);
    all.push(...samples);
  }
  printRow('all', all);
});
