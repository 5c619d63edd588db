import { useRef, useState } from 'preact/hooks';
import { notice } from '../model/store.ts';
import { fileName, saveFile } from './files.ts';
import type { Link } from './link/read.ts';
import { openLink } from './open-link.ts';
import { readSceneFile, writeSceneFile } from './scene-file.ts';
import './share.css';

export function SaveSceneButton({ link, primary }: { link: Link; primary?: boolean }) {
  const { exhibit, scene, mode } = link.state;
  const name = fileName(exhibit?.id ?? /^\s*title\s(.*)/im.exec(scene)?.[1] ?? mode, 'scene').toLowerCase();
  const save = async () => saveFile(name, new Blob([await writeSceneFile(link)], { type: 'application/octet-stream' }));
  return (
    <button type="button" class={primary ? 'primary' : ''} onClick={save}>
      Save scene file
    </button>
  );
}

export function OpenSceneButton({ onOpen }: { onOpen?: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [error, setError] = useState('');

  async function openChosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const opened = await readSceneFile(file);
      await openLink(opened);
      notice.value = opened.warning ?? null;
      onOpen?.();
    } catch (fault) {
      setError((fault as Error).message);
    }
    input.value = '';
  }

  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        Open scene file…
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => openChosen(event.currentTarget)} />
      {error && (
        <p class="caveat" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
