/** The scene's text, with line numbers and the line at fault. */
import { useRef } from 'preact/hooks';
import { run } from '../../model/runs.ts';
import { endGesture } from '../../model/store.ts';
import { capitalise } from '../../model/words.ts';
import { discardTyping, typedText, typeText, typingError } from '../editing.ts';
import { selectedRow } from '../selection.ts';

export function TextPanel() {
  const editor = useRef<HTMLTextAreaElement>(null);
  const [text, error] = [typedText.value, typingError.value];
  const lines = text.split(/\r?\n/);
  const marked = error ? error.line - 1 : selectedRow.value?.index;
  const showLine = (line: number) => {
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    editor.current?.focus();
    editor.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    editor.current?.parentElement?.querySelector('.marked')?.scrollIntoView({ block: 'nearest' });
  };
  // A copy of the text lies under the textarea: it sets the height, and carries the numbers and the mark.
  return (
    <>
      <div class={error ? 'scene-text faulty' : 'scene-text'}>
        <div>
          <ol aria-hidden="true">
            {lines.map((line, i) => (
              <li key={i} class={i === marked ? 'marked' : undefined}>
                {line}
              </li>
            ))}
          </ol>
          <textarea
            ref={editor}
            aria-label="Scene text"
            aria-invalid={Boolean(error)}
            aria-describedby="scene-text-status"
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            value={text}
            onInput={({ currentTarget }) => typeText(currentTarget.value, editor)}
            onBlur={endGesture}
          />
        </div>
      </div>
      <p id="scene-text-status" class={error ? 'refused' : 'muted'} role="status">
        {error
          ? `${error.line ? `Line ${error.line}: ${error.message}` : capitalise(error.message)}.`
          : 'This is the whole scene, written out. The plan follows as you type.'}
        {error && run.value && ' The plan shows the last good scene.'}
      </p>
      {error && (
        <div class="row">
          {error.line > 0 && (
            <button type="button" onClick={() => showLine(error.line)}>
              Go to line {error.line}
            </button>
          )}
          {run.value && (
            <button type="button" onClick={discardTyping}>
              Discard these changes
            </button>
          )}
        </div>
      )}
      <details>
        <summary>What you can write here</summary>
        <pre class="statement-guide">{guide}</pre>
      </details>
    </>
  );
}

const guide = `sector NAME floor H ceiling H [sky] SHAPE
area SECTOR SHAPE
void SHAPE
  rect X Y X Y
  polygon X Y X Y X Y …
line NAME X Y X Y [impassable] [blocks-monsters] [special N] [tag SECTOR] [pieces N]
  in scene 2, with Boom’s specials: [pass-use] [blocks-players] [blocks-land-monsters]
vertex X Y
thing NAME TYPE X Y [facing DEGREES]
at TIC [every N] COMMAND
  launch MISSILE THING ANGLE
  hitscan THING ANGLE
  trigger LINE
  walk TICS ANGLE SPEED
  pace THING DX DY STEPS
  plane SECTOR floor|ceiling up|down SPEED HEIGHT
  kill THING
let NAME VALUE
end TIC`;
