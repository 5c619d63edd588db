// Prints the TypeScript types of the events in core/sim/event_schema.h.
import { readFileSync } from 'node:fs';

const schema = readFileSync(process.argv[2], 'utf8').replaceAll('\\\n', '');
const [kinds, choices] = schema.split(/#define EVENT_\w+/).slice(1);
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const plainTypes = { Slot: 'number', Index: 'number', Count: 'number', Fixed: 'number', Flag: 'boolean' };

const field = ([, type, name]) =>
  type === 'Product'
    ? `${name}: number; ${camel(`true_${name}`)}: number`
    : `${camel(name)}: ${plainTypes[type] ?? type}`;

for (const [, type, values] of choices.matchAll(/ X\((\w+),(.*?)\)\)/g)) {
  console.log(`export type ${type} = ${values.match(/"[^"]+"/g).join(' | ')};`);
}
console.log('export interface EventValues {');
for (const [, member, fields] of kinds.matchAll(/ X\(\w+, \w+, (\w+), "\w+",(.*?\))\)/g)) {
  const typed = [...fields.matchAll(/F\((\w+), (\w+)\)/g)].map(field);
  console.log(`  "${member.replaceAll('_', '-')}": { ${typed.join('; ')} };`);
}
console.log('}');
