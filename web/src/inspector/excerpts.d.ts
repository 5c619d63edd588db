declare module 'virtual:excerpts' {
  const excerpts: import('./excerpt.ts').Excerpt[];
  export default excerpts;
}
