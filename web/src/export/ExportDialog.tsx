import { useState } from 'preact/hooks';
import { otherRun, run, sceneError } from '../model/runs.ts';
import { exhibit } from '../model/store.ts';
import { themes } from '../model/theme.ts';
import { Choice } from '../share/Choice.tsx';
import { useSnapshot } from '../share/use-snapshot.ts';
import { PictureExport } from './PictureExport.tsx';
import { ProofExport } from './ProofExport.tsx';
import { endOf, type Subject } from './subject.ts';
import { useGameView } from './use-game-view.ts';
import { WadExport } from './WadExport.tsx';
import './export.css';

const sources = { plan: 'Plan', game: 'Player’s view' };
const planFormats = { png: 'PNG', svg: 'SVG', gif: 'Animated GIF', wad: 'WAD', proof: 'Demo' };
const gameFormats = { png: planFormats.png, gif: planFormats.gif };
type Format = keyof typeof planFormats;

export default function ExportDialog({ firstSource = 'plan' }: { firstSource?: keyof typeof sources; close?(): void }) {
  const { state } = useSnapshot();
  const [subject] = useState<Subject>(() => ({
    runs: [run.peek(), otherRun.peek()].filter((each) => each !== null),
    state,
    exhibit: exhibit.peek(),
  }));
  const [source, setSource] = useState(firstSource);
  const [chosenFormat, setFormat] = useState<Format>('png');
  const [size, setSize] = useState<'thumbnail' | 'wide'>('thumbnail');
  const [theme, setTheme] = useState<'light' | 'dark'>('light');
  const [title, setTitle] = useState<'on' | 'off'>('on');
  const [chosenTic, setTic] = useState<number>();
  const isGame = source === 'game';
  const { game: opened, problem } = useGameView(isGame);
  const [first] = subject.runs;
  if (!first || !state.scene || sceneError.peek()) return <p>There is no working scene to export. Open one first.</p>;

  const game = isGame ? opened : undefined;
  const formats = (isGame ? gameFormats : planFormats) as Record<Format, string>;
  const format = chosenFormat in formats ? chosenFormat : 'png';
  const tic = chosenTic ?? Math.min(game?.ticFor(state.moment.tic) ?? state.moment.tic, endOf(subject));
  const hasTitle = title === 'on';
  const isBare = isGame && !hasTitle;
  return (
    <div class="sharing wide">
      <div class="sharing-row">
        <Choice label="Show" options={sources} value={source} onChange={setSource} />
        <Choice label="Format" options={formats} value={format} onChange={setFormat} />
      </div>
      {format !== 'wad' && format !== 'proof' && (
        <div class="sharing-row">
          <Choice
            label={isGame ? 'Words' : 'Title'}
            options={{ on: 'On', off: 'Off' }}
            value={title}
            onChange={setTitle}
          />
          {!isBare && (
            <>
              <Choice label="Size" options={{ thumbnail: 'Thumbnail', wide: 'Wide' }} value={size} onChange={setSize} />
              <Choice label="Colours" options={{ light: 'Light', dark: 'Dark' }} value={theme} onChange={setTheme} />
            </>
          )}
        </div>
      )}
      {format === 'wad' ? (
        <WadExport subject={subject} />
      ) : format === 'proof' ? (
        <ProofExport subject={subject} />
      ) : isGame && !game ? (
        <p class="export-preview" role="status">
          {problem ?? 'Loading the player’s view…'}
        </p>
      ) : (
        <PictureExport
          {...{ format, tic, setTic, hasTitle }}
          key={source}
          subject={{ ...subject, game, runs: game && isBare ? [game.shown] : subject.runs }}
          size={isBare ? 'bare' : size}
          theme={themes[theme]}
        />
      )}
    </div>
  );
}
