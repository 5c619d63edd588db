import { signal } from '@preact/signals';
import { Choice } from '../share/Choice.tsx';
import { CopyField } from '../share/CopyField.tsx';
import { LinkCaveat } from '../share/LinkCaveat.tsx';
import { writeLink } from '../share/link/write.ts';
import { publicLink } from '../share/public-address.ts';
import { useResult } from '../share/use-result.ts';
import { asSentence, captionOf, type Subject } from './subject.ts';
import { fileDescription, templateWikitext, thumbnailWikitext, type WikiPicture } from './wikitext.ts';

interface Props extends Pick<WikiPicture, 'file' | 'width' | 'alt' | 'art'> {
  subject: Subject;
  /** Null for an animation. */
  tic: number | null;
}

const texts = {
  picture: { label: 'Wikitext', write: thumbnailWikitext },
  template: { label: 'Wikitext for a wiki with the Bug lab template', write: templateWikitext },
  description: { label: 'File description', write: fileDescription },
  alt: { label: 'Alt text', write: ({ alt }: WikiPicture) => alt },
};

// These outlive a change of format, and the dialog. A caption is kept under the one that it replaces.
const typedCaptions = signal(new Map<string, string>());
const chosenKind = signal<keyof typeof texts>('picture');

export function WikiTexts({ subject, tic, ...rest }: Props) {
  const title = captionOf(subject);
  const caption = typedCaptions.value.get(title) ?? title;
  const setCaption = (text: string) => (typedCaptions.value = new Map(typedCaptions.peek()).set(title, text));
  // The template embeds a scene, and a moment of a demo has none.
  const hasScene = subject.state.scene !== '';
  const kind = chosenKind.value === 'template' && !hasScene ? 'picture' : chosenKind.value;
  const { moment } = subject.state;
  const state = { ...subject.state, moment: tic === null || tic === moment.tic ? moment : { tic, check: null } };
  const { value: fragment = '' } = useResult(() => writeLink(state, tic !== null && hasScene), [tic]);
  const link = publicLink(fragment);
  const picture = { ...rest, caption: asSentence(caption), fragment, link, map: subject.runs[0].map?.name };

  return (
    <section class="sharing-column">
      <label class="text-field">
        Caption
        <input type="text" value={caption} onInput={(event) => setCaption(event.currentTarget.value)} />
      </label>
      <Choice
        label="Text to paste into a wiki"
        options={
          {
            picture: 'Picture',
            ...(hasScene && { template: 'Template' }),
            description: 'File page',
            alt: 'Alt text',
          } as Record<typeof kind, string>
        }
        value={kind}
        onChange={(chosen) => (chosenKind.value = chosen)}
      />
      <CopyField label={texts[kind].label} text={fragment && rest.alt && texts[kind].write(picture)} rows={6} />
      <LinkCaveat fragment={fragment} state={state} />
    </section>
  );
}
