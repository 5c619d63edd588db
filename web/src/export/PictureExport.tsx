import { useState } from 'preact/hooks';
import { themes } from '../draw/theme.ts';
import { Choice } from '../share/Choice.tsx';
import { fileName } from '../share/files.ts';
import { useResult } from '../share/use-result.ts';
import { type FigureStyle, figureSizes } from './figure.ts';
import { Preview } from './Preview.tsx';
import { type PictureFormat, pictureMakers } from './pictures.ts';
import { endOf, type Subject, titleOf } from './subject.ts';
import { WikiTexts } from './WikiTexts.tsx';

interface Props {
  subject: Subject;
  format: PictureFormat;
}

export function PictureExport({ subject, format }: Props) {
  const endTic = endOf(subject);
  const [size, setSize] = useState<FigureStyle['size']>('thumbnail');
  const [theme, setTheme] = useState<'light' | 'dark'>('light');
  const [title, setTitle] = useState<'on' | 'off'>('on');
  const [tic, setTic] = useState(Math.min(subject.state.moment.tic, endTic));
  const request = { subject, size, theme: themes[theme], hasTitle: title === 'on', tic };
  const made = useResult((signal) => pictureMakers[format](request, signal), [format, size, theme, title, tic]);
  const name = fileName(`Bug lab ${titleOf(subject)}`, format);
  const { shownAt } = figureSizes[size];

  return (
    <div class="sharing-columns">
      <Preview made={made} name={name} width={shownAt} />
      <div class="sharing-column">
        <div class="sharing-row">
          <Choice label="Size" options={{ thumbnail: 'Thumbnail', wide: 'Wide' }} value={size} onChange={setSize} />
          <Choice label="Colours" options={{ light: 'Light', dark: 'Dark' }} value={theme} onChange={setTheme} />
          <Choice label="Title" options={{ on: 'On', off: 'Off' }} value={title} onChange={setTitle} />
        </div>
        {format !== 'gif' && (
          <label class="text-field export-tic">
            Tic {tic}
            <input
              type="range"
              max={endTic}
              value={tic}
              onInput={(event) => setTic(event.currentTarget.valueAsNumber)}
            />
          </label>
        )}
        <WikiTexts
          subject={subject}
          file={name}
          width={shownAt}
          alt={made.value?.alt ?? ''}
          tic={format === 'gif' ? null : tic}
        />
      </div>
    </div>
  );
}
