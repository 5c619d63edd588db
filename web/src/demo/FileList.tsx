/** Which files the demo is played with, for the visitor to correct. */
import { GlyphButton } from '../components/Glyph.tsx';
import { plural } from '../model/words.ts';
import { roughTime } from './clock.ts';
import type { GivenFile } from './files.ts';
import { chooseDemo } from './intake.ts';
import { DOOM_LEVELS, hasOwnLevel, type Plan } from './plan.ts';
import { choose } from './playing.ts';
import { request } from './session.ts';

const levelNames: Record<number, string> = {
  2: 'Doom II 1.9',
  3: 'The Ultimate Doom',
  4: 'Final Doom',
  9: 'Boom',
  11: 'MBF',
  21: 'MBF21',
};
const skills = ['I’m too young to die', 'Hey, not too rough', 'Hurt me plenty', 'Ultra-Violence', 'Nightmare!'];

export const levelName = (level: number): string => `${levelNames[level]} (complevel ${level})`;
export const skillName = (skill: number): string => skills[skill - 1] ?? `Skill ${skill}`;

interface PickerProps<T> {
  label: string;
  options: [T, string][];
  chosen: T;
  pick(value: T): void;
}

/** With only one choice it is plain text. */
const Picker = <T,>({ label, options, chosen, pick }: PickerProps<T>) =>
  options.length === 1 ? (
    <b>{options[0][1]}</b>
  ) : (
    <select
      aria-label={label}
      value={options.findIndex(([value]) => value === chosen)}
      onChange={({ currentTarget }) => pick(options[Number(currentTarget.value)][0])}
    >
      {options.map(([, name], index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );

const optionsOf = (files: GivenFile[]) => files.map((each): [GivenFile, string] => [each, each.name]);
const ofKind = (kind: GivenFile['kind']) => request.value.files.filter((each) => each.kind === kind);

function Game({ now: { game, canStandIn, gameName, used } }: { now: Plan }) {
  const options: [GivenFile | 'stand-in', string][] = optionsOf(ofKind('iwad').filter((each) => !used.includes(each)));
  if (canStandIn || !game) options.push(['stand-in', canStandIn ? 'Freedoom' : 'None yet']);
  const chosen: GivenFile | 'stand-in' = typeof game === 'object' ? game : 'stand-in';
  return (
    <dd>
      <Picker<typeof chosen | GivenFile>
        label="Game"
        options={options}
        chosen={chosen}
        pick={(each) => choose({ game: each })}
      />
      {!game && <span class="muted">Freedoom will stand in for it, if the maps are in your WAD.</span>}
      {typeof game === 'string' && <span class="muted">It stands in for {gameName}, as the maps are in your WAD.</span>}
    </dd>
  );
}

function Row({ file, used }: { file: GivenFile; used: GivenFile[] }) {
  const at = used.indexOf(file);
  const setUsed = (isUsed: boolean) => choose({ isUsed: new Map(request.peek().choices.isUsed).set(file, isUsed) });
  const moveTo = (to: number) => choose({ order: used.toSpliced(at, 1).toSpliced(to, 0, file) });
  const { name, maps, archive } = file;
  const facts = [
    at < 0 && 'not used',
    maps ? (maps.length > 0 ? plural(maps.length, 'map') : 'no maps') : 'patch',
    archive && `from ${archive}`,
  ];
  return (
    <li>
      <label>
        <input type="checkbox" checked={at >= 0} onChange={({ currentTarget }) => setUsed(currentTarget.checked)} />
        <span>
          <b>{name}</b> <span class="muted">{facts.filter(Boolean).join(' · ')}</span>
        </span>
      </label>
      {at >= 0 && used.length > 1 && (
        <>
          <GlyphButton glyph="up" label={`Load ${name} earlier`} disabled={at === 0} onClick={() => moveTo(at - 1)} />
          <GlyphButton
            glyph="down"
            label={`Load ${name} later`}
            disabled={at === used.length - 1}
            onClick={() => moveTo(at + 1)}
          />
        </>
      )}
    </li>
  );
}

function Level({ now: { demo, complevel = 0 } }: { now: Plan }) {
  const own = demo.header?.complevel ?? 0;
  if (demo.header && hasOwnLevel(demo.header)) return <b>{levelName(own)}</b>;
  const options: [number, string][] = [
    [0, own ? `As the demo says: complevel ${own}` : 'The usual for the game'],
    ...DOOM_LEVELS.map((level): [number, string] => [level, levelName(level)]),
  ];
  return <Picker label="Rules" options={options} chosen={complevel} pick={(level) => choose({ complevel: level })} />;
}

export function FileList({ now }: { now: Plan }) {
  const { demo, used, unused, firstMap, needs } = now;
  const { skill = 0, tics = 0 } = demo.header ?? {};
  const unread = ofKind('text').filter((each) => each !== needs.text && !request.value.stale.includes(each));
  return (
    <dl class="card facts demo-list" aria-label="Files">
      <dt>Demo</dt>
      <dd>
        <Picker label="Demo" options={optionsOf(ofKind('demo'))} chosen={demo} pick={chooseDemo} />
        <span class="muted">{`${roughTime(tics)} long · from ${firstMap} · ${skillName(skill)}`}</span>
      </dd>
      <dt>Game</dt>
      <Game now={now} />
      {used.length + unused.length > 0 && (
        <>
          <dt>Files</dt>
          <dd>
            <ol aria-label="WADs and patches, in load order">
              {[...used, ...unused].map((file) => (
                <Row key={file.name + file.hash} file={file} used={used} />
              ))}
            </ol>
          </dd>
        </>
      )}
      <dt>Rules</dt>
      <dd>
        <Level now={now} />
      </dd>
      {(needs.text || unread.length > 0) && (
        <>
          <dt>Notes</dt>
          <dd class="muted">
            {needs.text && `${needs.text.name} was read for the names of files. `}
            {unread.length > 0 && `Not about this demo: ${unread.map(({ name }) => name).join(', ')}.`}
          </dd>
        </>
      )}
    </dl>
  );
}
