import gadgetStyle from '../../../public/wiki/Gadget-buglab.css?raw';
import gadget from '../../../public/wiki/Gadget-buglab.js?raw';
import definition from '../../../public/wiki/Gadgets-definition.wikitext?raw';
import template from '../../../public/wiki/Template-Bug-lab.wikitext?raw';
import { CopyField } from '../share/CopyField.tsx';

const PLACEHOLDER = 'https://lab.example/';

/** The pages that a wiki's administrator makes once, with this lab's address filled in. */
export function WikiSetup({ lab }: { lab: string }) {
  const pages = {
    'Template:Bug lab': template.replace(PLACEHOLDER, lab),
    'MediaWiki:Gadget-buglab.js': gadget.replace(PLACEHOLDER, new URL('.', lab).href),
    'MediaWiki:Gadget-buglab.css': gadgetStyle,
    'MediaWiki:Gadgets-definition': definition,
  };
  return (
    <details class="sharing-part">
      <summary>On a MediaWiki</summary>
      <div class="sharing-column">
        <p class="muted">
          A wiki takes no frames, so use Export for a picture and its wikitext. Once an administrator has made these
          pages, a click on the picture brings it to life.
        </p>
        {Object.entries(pages).map(([name, text]) => (
          <CopyField key={name} label={name} text={text} rows={2} />
        ))}
      </div>
    </details>
  );
}
