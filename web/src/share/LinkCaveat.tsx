import { findStatement } from '../model/scene-text.ts';
import type { LabState } from '../model/state.ts';
import { isLoopback, LONGEST_SAFE_LINK, publicAddress } from './public-address.ts';

function caveats(fragment: string, state: LabState): (string | false)[] {
  const address = publicAddress();
  if (!address)
    return [
      'This copy was opened from a disk and has no public address, so it cannot make links. Send a scene file instead.',
    ];
  return [
    fragment.length > LONGEST_SAFE_LINK &&
      `This link is ${fragment.length.toLocaleString('en')} characters long, and mail or chat may cut it. A scene file is safer.`,
    !!findStatement(state.scene, 'map') &&
      'The link names your WAD but does not hold it: whoever opens it is asked for the same file.',
    isLoopback(address) && 'The lab is running on this computer, so its links work only here.',
  ];
}

/** Whatever may keep a link from working for someone else. */
export function LinkCaveat({ fragment, state }: { fragment: string; state: LabState }) {
  return (
    <>
      {caveats(fragment, state).map(
        (text) =>
          text && (
            <p key={text} class="caveat">
              {text}
            </p>
          ),
      )}
    </>
  );
}
