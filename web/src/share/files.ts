/** Hands files to the visitor. */

/** A name that every file system and MediaWiki accept. */
export function fileName(title: string, extension: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/gi) ?? ['scene'];
  return `${words.join('-').slice(0, 80).replace(/-$/, '')}.${extension}`;
}

export function saveFile(name: string, content: Blob): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  // Firefox and Safari read the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export const sizeInWords = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
