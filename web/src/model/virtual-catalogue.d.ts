declare module 'virtual:catalogue' {
  type Load = () => Promise<{ default: import('./exhibit.ts').LoadedExhibit }>;
  type Entry = [id: string, load: Load];
  const contents: [chapter: import('./exhibit.ts').Chapter & { id: string }, exhibits: Entry[], story: Load][];
  export default contents;
}

/** Each exhibit's title, by its id. */
declare module 'virtual:titles' {
  const titles: Record<string, string>;
  export default titles;
}
