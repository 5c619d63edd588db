/** Files' names, as DOS and Windows compare them. */

export const withoutFolder = (path: string): string => path.replace(/^.*[/\\]/s, '');
export const extensionOf = (name: string): string => /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
export const stemOf = (name: string): string => name.replace(/\.\w+$/, '').toLowerCase();

/** A browser saves a second copy as `map (1).wad`. */
const plain = (name: string) => name.replace(/ ?\(\d+\)(?=\.\w+$)/, '').toLowerCase();
export const isSameName = (a: string, b: string): boolean => plain(a) === plain(b);

export const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);
