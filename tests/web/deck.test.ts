import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankSlide, readDeck, readDeckFile, writeDeck } from '../../web/src/classroom/deck/deck.ts';
import { emptyState } from '../../web/src/model/state.ts';
import { readLink } from '../../web/src/share/link/read.ts';
import { writeLink } from '../../web/src/share/link/write.ts';

const text = fc.string({ unit: 'binary', maxLength: 30 });
const slides = fc.array(
  fc
    .record({ title: text, notes: text, question: text, choices: fc.array(text), correct: fc.nat(5) })
    .map((parts) => ({ ...blankSlide, ...parts })),
  { maxLength: 5 },
);
const file = (content) => new File([content], 'a.json');
const deckFile = (parts) => file(JSON.stringify({ format: 'doom-bug-lab-deck', version: 1, slides: [], ...parts }));

test('any deck comes back whole from a file and from a link', () =>
  fc.assert(
    fc.asyncProperty(fc.record({ title: text, slides }), async (deck) => {
      expect(await readDeckFile(file(JSON.stringify(writeDeck(deck))))).toEqual(deck);
      const link = await writeLink({ ...emptyState, mode: 'present', extra: { deck: { content: writeDeck(deck) } } });
      expect(readDeck((await readLink(link)).state.extra.deck.content)).toEqual(deck);
    }),
    { numRuns: 40 },
  ));

test('a file saved by a Windows editor opens', async () => {
  const content = '\ufeff{\r\n\t"format": "doom-bug-lab-deck", "version": 1,\r\n"slides": [{ "title": "A" }]} \r\n';
  expect((await readDeckFile(file(content))).slides).toEqual([{ ...blankSlide, title: 'A' }]);
});

test.each([
  [file('{"format": "doom-bug'), 'cut off'],
  [file('null'), 'it is not a deck'],
  [file(' '.repeat(8_000_001)), 'larger than 8 MB'],
  [deckFile({ version: 2 }), 'newer version'],
  [deckFile({ slides: 3 }), 'a list of slides'],
  [deckFile({ slides: Array(201).fill({}) }), 'more than 200 slides'],
  [deckFile({ slides: [{}, null] }), 'slide 2 is not a slide'],
  [deckFile({ slides: [{ titel: 'A' }] }), 'unknown field, “titel”'],
  [deckFile({ slides: [{ notes: {} }] }), '“notes” of slide 1 must be text'],
  [deckFile({ slides: [{ choices: [1] }] }), '“choices” of slide 1 must be a list'],
  [deckFile({ slides: [{ askAt: -1 }] }), '“askAt” of slide 1 must be a whole number'],
  [deckFile({ slides: [{ figure: 'constructor' }] }), 'must be one of counter, grid'],
])('bad file %# is refused with its cause', (bad, cause) => expect(readDeckFile(bad)).rejects.toThrow(cause));
