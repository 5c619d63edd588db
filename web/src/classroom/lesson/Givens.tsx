import type { Exercise } from './exercises.ts';
import { Ruler } from './Ruler.tsx';

/** What an exercise starts from, on paper and on the screen. */
export const Givens = ({ exercise: { given, code, ruler } }: { exercise: Exercise }) => (
  <div class="givens">
    <p>{given}</p>
    {code && <pre>{code}</pre>}
    {ruler && <Ruler {...ruler} />}
  </div>
);
