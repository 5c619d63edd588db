/** The public address as a host writes it. The build and the page both read it. */

export const ADDRESS_META = 'buglab-address';

/** The lab's folder or page, with nothing in it that would end a link in HTML or wikitext. Null unless it is on the web. */
export function cleanAddress(text: string): string | null {
  let url: URL;
  try {
    url = new URL(text);
  } catch {
    return null;
  }
  if (!/^https?:$/.test(url.protocol)) return null;
  const path = url.pathname
    .replace(/\/(index|embed|story)\.html$/, '/')
    .replace(/[^\w/.%~+@,-]|~(?=~)/g, (letter) => `%${letter.charCodeAt(0).toString(16).toUpperCase()}`);
  return url.origin + (/(\/|\.html?)$/.test(path) ? path : `${path}/`);
}
