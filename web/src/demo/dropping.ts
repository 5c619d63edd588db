/** Says which drops are for this page, wherever in the lab they land. */
import { showAction } from '../components/features.ts';
import { sceneError } from '../model/runs.ts';
import { mode } from '../model/store.ts';
import { looksLikeScene } from '../share/text-file.ts';
import { hasClues } from './clues.ts';
import { extensionOf, isSameName } from './names.ts';

/** A ZIP lists its files at its end. */
const DIRECTORY_SIZE = 1 << 18;
const TEXT_START = 1 << 14;

const textOf = (part: Blob) => part.text().catch(() => '');
const isOfType = (files: File[], ...extensions: string[]) =>
  files.some(({ name }) => extensions.includes(extensionOf(name)));

async function holdsDemo(file: File): Promise<boolean> {
  if (extensionOf(file.name) !== 'zip') return false;
  const end = await textOf(file.slice(-DIRECTORY_SIZE));
  const entries = end.split('PK\x01\x02').slice(1).join();
  // Many WADs come with demos, and a mapper who is checking one does not mean to watch them.
  const isForChecker = mode.peek() === 'check' || sceneError.peek()?.needsMap;
  return /\.lmp/i.test(entries) && !(isForChecker && /\.(wad|pk3)/i.test(entries));
}

/** A patch, or a text that names a demo's files, may be dropped before the demo. */
async function isDemosCompanion(file: File): Promise<boolean> {
  if (!isOfType([file], 'txt')) return isOfType([file], 'deh', 'bex');
  const text = await textOf(file.slice(0, TEXT_START));
  return !looksLikeScene(text) && hasClues(text);
}

/** A run that went well waits only for the files that it names, and for those that the checker has no use for. */
async function isWaitedFor(files: File[]): Promise<boolean> {
  const { isSettled, plan, shownRun } = await import('./session.ts');
  const [run, now] = [shownRun.peek(), plan.peek()];
  if (!run) return true;
  if (!now || 'sample' in run.recipe) return false;
  const names = [now.gameName, ...now.needs.files.map(({ name }) => name)];
  const isNamed = files.some((file) => names.some((name) => isSameName(name, file.name)));
  return isNamed || !isSettled.peek() || isOfType(files, 'txt');
}

export default async function takeDrop(files: File[]): Promise<boolean> {
  const isOurs =
    isOfType(files, 'lmp') ||
    (mode.peek() !== 'check' && !(await Promise.all(files.map(isDemosCompanion))).includes(false)) ||
    (await Promise.all(files.map(holdsDemo))).includes(true) ||
    (mode.peek() === 'demo' && !isOfType(files, 'scene', 'json') && (await isWaitedFor(files)));
  if (!isOurs) return false;
  const [{ takeFiles }, { showFiles }] = await Promise.all([import('./intake.ts'), import('./showing.ts')]);
  showAction(null);
  if (mode.peek() !== 'demo') showFiles();
  await takeFiles(files);
  return true;
}
