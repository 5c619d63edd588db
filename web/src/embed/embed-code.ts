import { escapeXml } from '../export/svg-painter.ts';
import { HEIGHT_MESSAGE } from './options.ts';

/** The frame needs only scripts. The other two let "Open in the lab" open a tab. */
export const SANDBOX = 'allow-scripts allow-popups allow-popups-to-escape-sandbox';

const FOLLOW_HEIGHT = `<script>
addEventListener('message', ({ source, data }) => {
  for (const frame of document.querySelectorAll('iframe.buglab'))
    if (frame.contentWindow === source && data?.type === '${HEIGHT_MESSAGE}') frame.height = data.height;
});
</script>`;

/** HTML for any page. It works without its script, at a fixed height. */
export function embedCode(address: string, title: string, width: number, height: number): string {
  const frame = [
    `<iframe class="buglab" src="${address.replaceAll('&', '&amp;')}"`,
    `title="${escapeXml(title)}"`,
    `width="${width}" height="${height}" style="max-width: 100%; border: 0" loading="lazy"`,
    `sandbox="${SANDBOX}"></iframe>`,
  ];
  return `${frame.join('\n  ')}\n${FOLLOW_HEIGHT}`;
}
