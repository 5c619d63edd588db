import { Paragraphs } from '../Paragraphs.tsx';
import type { Exercise } from './exercises.ts';
import { Ruler } from './Ruler.tsx';

const RULER_SPANS = { paper: 680, screen: 400 };

interface Props {
  exercise: Exercise;
  medium: keyof typeof RULER_SPANS;
}

/** What an exercise starts from. */
export const Givens = ({ exercise: { given, code, ruler }, medium }: Props) => (
  <div class="givens">
    <Paragraphs text={given} />
    {code && <pre>{code}</pre>}
    {ruler && <Ruler {...ruler} span={RULER_SPANS[medium]} />}
  </div>
);
