/** Every revision of every exhibit, for links to those that the lab no longer shows. */
const files = import.meta.glob<string>('../../../exhibits/*/*.{scene,presets}', {
  eager: true,
  import: 'default',
  query: '?raw',
});

export const archivedFile = (name: string): string | undefined =>
  Object.entries(files).find(([path]) => path.endsWith(`/${name}`))?.[1];
