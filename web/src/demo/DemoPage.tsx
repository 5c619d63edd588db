import { useLayoutEffect } from 'preact/hooks';
import { FilesPage } from './FilesPage.tsx';
import { followLink } from './intake.ts';
import { stop } from './playing.ts';
import { RunPage } from './RunPage.tsx';
import { place, shownRun } from './session.ts';
import '../check/intake.css';
import '../check/report.css';
import './files.css';

export default function DemoPage() {
  const now = shownRun.value;
  const linked = now ? undefined : place.value?.run;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // Forward or Back has come to the played run, which another must not now replace.
    if (now) stop();
  }, [now]);
  useLayoutEffect(() => linked && followLink(linked), [JSON.stringify(linked)]);
  return now ? <RunPage now={now} /> : <FilesPage />;
}
