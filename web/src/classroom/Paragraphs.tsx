import { paragraphsOf } from './deck/deck.ts';

export const Paragraphs = ({ text }: { text: string }) => (
  <>
    {paragraphsOf(text).map((paragraph, i) => (
      <p key={i}>{paragraph}</p>
    ))}
  </>
);
