/** Reads and trims an exhibit's file as source, because its functions would not survive being written out as data. */
import { readFile } from 'node:fs/promises';
import { type ESTree, parseSync, transformWithOxc, Visitor } from 'vite';

type Field = ESTree.ObjectProperty & { key: { name: string } };

const parse = (code: string) => parseSync('exhibit.js', code).program;
const fieldsOf = ({ properties }: ESTree.ObjectExpression) =>
  properties.filter((part): part is Field => part.type === 'Property' && !part.computed && 'name' in part.key);

export const withoutTypes = async (path: string) => (await transformWithOxc(await readFile(path, 'utf8'), path)).code;

/** The fields of the default export that are written as a plain number or string. */
export async function plainFields(path: string): Promise<Record<string, number | string>> {
  const exported = parse(await withoutTypes(path)).body.find(({ type }) => type === 'ExportDefaultDeclaration');
  const fields = fieldsOf((exported as ESTree.ExportDefaultDeclaration).declaration as ESTree.ObjectExpression);
  return Object.fromEntries(fields.flatMap(({ key, value }) => ('value' in value ? [[key.name, value.value]] : [])));
}

/** Takes fields out of every object literal. The bundler then drops the constants that only they used. */
export function withoutFields(code: string, isUnwanted: (name: string, siblings: string[]) => boolean): string {
  const letters = code.split('');
  new Visitor({
    ObjectExpression(object) {
      const names = fieldsOf(object).map(({ key }) => key.name);
      for (const { key, start, end } of fieldsOf(object))
        if (isUnwanted(key.name, names)) letters.fill('', start, code[end] === ',' ? end + 1 : end);
    },
  }).visit(parse(code));
  return letters.join('');
}
