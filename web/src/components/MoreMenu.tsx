import { rememberTheme, themeName } from '../model/preferences.ts';
import { mode, scene } from '../model/store.ts';
import { type ThemeName, themes } from '../model/theme.ts';
import { capitalise } from '../model/words.ts';
import { enterMode } from './Chapters.tsx';
import { actions, modes, showAction } from './features.ts';
import { Menu } from './Menu.tsx';
import './menus.css';

/** By the id of the mode or action. */
const hints: Record<string, string> = {
  sandbox: 'Build a room of your own and try a bug in it.',
  check: 'Drop in a WAD and see where these bugs strike.',
  demo: 'Drop in a recording and see the bugs that happened in it.',
  teach: 'Slides and a handout for a class.',
  deck: 'Make this scene a slide for a class.',
  export: 'Save this scene as a picture, a GIF or a WAD.',
  embed: 'Put this live scene on a wiki or your own page.',
};

interface ItemProps {
  id: string;
  label: string;
  choose(): void;
}

const Item = ({ id, label, choose }: ItemProps) => (
  <button
    type="button"
    class="menu-item"
    aria-label={label}
    aria-description={hints[id]}
    aria-current={mode.value === id && 'page'}
    onClick={choose}
  >
    <b>{label}</b>
    <span class="muted">{hints[id]}</span>
  </button>
);

/** What the header has no room for. */
export default function MoreMenu({ close }: { close(): void }) {
  const closing = (action: () => unknown) => () => {
    close();
    action();
  };
  return (
    <div class="more-menu">
      <nav aria-label="Tools">
        {modes
          .filter(({ place }) => place === 'header')
          .map((each) => (
            <Item key={each.id} id={each.id} label={each.label} choose={closing(() => enterMode(each))} />
          ))}
        <hr />
      </nav>
      {actions
        .filter(({ place, primary }) => !primary && (place === 'actions' || scene.value))
        .map((each) => (
          <Item key={each.id} id={each.id} label={each.label} choose={closing(() => showAction(each))} />
        ))}
      <hr />
      <span class="field">
        <b aria-hidden="true">Theme</b>
        <Menu
          label="Theme"
          value={themeName.value}
          face={capitalise(themeName.value)}
          onChoose={(name) => rememberTheme(name as ThemeName)}
        >
          {Object.keys(themes).map((name) => (
            <option key={name} value={name}>
              {capitalise(name)}
            </option>
          ))}
        </Menu>
      </span>
    </div>
  );
}
