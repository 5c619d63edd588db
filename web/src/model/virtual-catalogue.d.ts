declare module 'virtual:catalogue' {
  type Entry = [id: string, title: string, load: () => Promise<{ default: import('./exhibit.ts').LoadedExhibit }>];
  const contents: [chapter: import('./exhibit.ts').Chapter & { id: string }, exhibits: Entry[]][];
  export default contents;
}
