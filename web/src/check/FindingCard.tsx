import { useState } from 'preact/hooks';
import { cutOut, type Finding, type MapReport, type Subject } from '../engine/checker.ts';
import { openState } from '../model/navigation.ts';
import { autoplay } from '../model/playback.ts';
import { defaultView, emptyState } from '../model/state.ts';
import { canUndo, view } from '../model/store.ts';
import { isIntended, setIntended } from './dismissals.ts';
import { FindingDemo } from './FindingDemo.tsx';
import { FindingRow } from './FindingList.tsx';
import { ErrandButton, Fixes, fixesOf } from './Fixes.tsx';
import { LineLinks } from './MapCard.tsx';
import { Labels, Section } from './parts.tsx';
import { optionsWithPatches, type Session } from './session.ts';
import { showFinding } from './showing.ts';
import { isShot } from './staging.ts';
import { enginesOf, labelsOf, skillsOf } from './summary.ts';
import { useErrand } from './use-errand.ts';

const MOST_LINES = 24;

const meanings: Record<string, string> = {
  latent:
    'It does not happen in single player in this version of the map, but it could. The first picture shows what would bring it on.',
  multiplayer: 'The thing is present only in multiplayer games.',
  modelled: 'The real Doom engine that we check against cannot replay this, so only our simulation has seen this.',
  'relied on': 'The item can be reached only because of the bug, so a fix may put it out of reach.',
};

function Facts({ finding }: { finding: Finding }) {
  const { lines, x, y } = finding;
  return (
    <dl class="facts">
      <dt>Happens in</dt>
      <dd>{enginesOf(finding)}</dd>
      <dt>Skills</dt>
      <dd>{skillsOf(finding)}</dd>
      <dt>At</dt>
      <dd>{`${x}, ${y}`}</dd>
      {lines.length > 0 && (
        <>
          <dt>{isShot(finding) ? 'Line' : 'Set off by line'}</dt>
          <dd>
            <LineLinks lines={lines.slice(0, MOST_LINES)} more={lines.length - MOST_LINES} />
          </dd>
        </>
      )}
    </dl>
  );
}

async function openCutOut(subject: Subject, watch: { signal?: AbortSignal }): Promise<void> {
  const { scene, reason } = await cutOut(subject, watch);
  if (scene === undefined) throw new Error(reason);
  const { cut, panels } = view.peek();
  const framing = { ...defaultView, cut, panels, camera: subject.finding.view };
  await openState({ ...emptyState, mode: 'sandbox', scene, view: framing });
  autoplay();
  scrollTo(0, 0);
}

function Actions({ subject }: { subject: Subject }) {
  const { map, finding } = subject;
  const [said, setSaid] = useState('');
  const cutting = useErrand((watch) => openCutOut(subject, watch));
  const isOff = isIntended(finding);
  function toggle() {
    setIntended(finding, !isOff);
    setSaid(isOff ? '' : 'Dismissed. This browser remembers, also after a rebuild.');
  }
  async function copy() {
    const lines = [
      `${map.name}, ${finding.severity}: ${finding.message}`,
      ...fixesOf(finding).map((fix) => `- ${fix.message}`),
    ];
    try {
      await navigator.clipboard.writeText(lines.join('\n'));
      setSaid('Copied, with its fixes.');
    } catch {
      setSaid('The browser withheld the clipboard.');
    }
  }
  return (
    <div class="check-section">
      <div class="row">
        <button type="button" title={isOff ? undefined : 'It is intended'} onClick={toggle}>
          {isOff ? 'Restore' : 'Dismiss'}
        </button>
        <ErrandButton errand={cutting} label="Cut out this case" busy="Cutting…" />
        <button type="button" onClick={copy}>
          Copy text
        </button>
        {canUndo.value && (
          <button type="button" onClick={() => showFinding(map, finding)}>
            Replay as found
          </button>
        )}
      </div>
      <p role="status">{cutting.error ? `It cannot be cut out: ${cutting.error}.` : said}</p>
    </div>
  );
}

export function FindingCard({ now, map, finding }: { now: Session; map: MapReport; finding: Finding }) {
  const subject = { bytes: now.file.wad.bytes, options: optionsWithPatches(now), map, finding };
  const kin = map.findings.filter((each) => each.cause === finding.cause && each !== finding);
  return (
    <>
      <Facts finding={finding} />
      {labelsOf(finding).map((label) => (
        <p key={label} class="muted">
          <Labels labels={[label]} /> {meanings[label]}
        </p>
      ))}
      <FindingDemo subject={subject} file={now.file} />
      <Fixes now={now} subject={subject} />
      <Actions subject={subject} />
      {kin.length > 0 && (
        <Section title="With the same cause">
          <ul class="findings">
            {kin.map((each) => (
              <FindingRow key={each.key} map={map} finding={each} />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
