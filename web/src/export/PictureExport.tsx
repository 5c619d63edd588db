import { useResult } from '../share/use-result.ts';
import { type FigureStyle, figureSizes } from './figure.ts';
import { Preview } from './Preview.tsx';
import { type PictureFormat, pictureMakers } from './pictures.ts';
import { endOf, fileNameOf, type Subject, timeOf } from './subject.ts';
import { WikiTexts } from './WikiTexts.tsx';

interface Props extends FigureStyle {
  subject: Subject;
  format: PictureFormat;
  /** That of a still picture. */
  tic: number;
  setTic(tic: number): void;
}

export function PictureExport({ subject, format, size, theme, hasTitle, tic, setTic }: Props) {
  const endTic = endOf(subject);
  const request = { subject, size, theme, hasTitle, tic };
  const made = useResult((signal) => pictureMakers[format](request, signal), [format, size, theme, hasTitle, tic]);
  const name = fileNameOf(subject, subject.game ? 'Bug lab view' : 'Bug lab', format);
  const { shownAt } = figureSizes[size];
  const isStill = format !== 'gif';

  return (
    <div class={size === 'wide' ? 'sharing-column' : 'sharing-columns'}>
      <Preview made={made} name={name} width={shownAt} />
      <div class="sharing-column">
        {isStill && (
          <label class="text-field export-tic">
            Moment to show: {timeOf(subject.runs[0], tic)}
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
          art={subject.game?.credit}
          alt={made.value?.alt ?? ''}
          tic={isStill ? tic : null}
        />
      </div>
    </div>
  );
}
