import { useState } from 'preact/hooks';
import { otherRun, run, sceneError } from '../model/runs.ts';
import { exhibit } from '../model/store.ts';
import { Choice } from '../share/Choice.tsx';
import { useSnapshot } from '../share/use-snapshot.ts';
import { PictureExport } from './PictureExport.tsx';
import type { Subject } from './subject.ts';
import { WadExport } from './WadExport.tsx';
import './export.css';

const formats = { png: 'PNG', svg: 'SVG', gif: 'Animated GIF', wad: 'WAD' };

export default function ExportDialog() {
  const { state } = useSnapshot();
  const [subject] = useState<Subject>(() => ({
    runs: [run.peek(), otherRun.peek()].filter((each) => each !== null),
    state,
    exhibit: exhibit.peek(),
  }));
  const [format, setFormat] = useState<keyof typeof formats>('png');
  const [first] = subject.runs;
  if (!first || !state.scene || sceneError.peek()) return <p>There is no working scene to export. Open one first.</p>;

  return (
    <div class="sharing wide">
      <Choice label="Format" options={formats} value={format} onChange={setFormat} />
      {format === 'wad' ? <WadExport subject={subject} /> : <PictureExport subject={subject} format={format} />}
    </div>
  );
}
