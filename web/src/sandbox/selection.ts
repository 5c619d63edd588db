/** What is selected. The lab knows things, lines and sectors; the sandbox adds the statement behind them. */
import { batch, computed, signal } from '@preact/signals';
import type { Run } from '../engine/types.ts';
import { run } from '../model/runs.ts';
import type { Selection } from '../model/state.ts';
import { look, view } from '../model/store.ts';
import type { Row, SceneDocument } from './document.ts';
import { type ChangeOptions, change, shownDocument } from './editing.ts';
import { removeWithReferences, statementOf } from './references.ts';

/** The line of text of a selected `area`, `void` or `vertex`. */
const otherStatement = signal(-1);

export const selection = computed(() => view.value.selection);

export function partOf(now: Run, { kind, index }: Selection) {
  return kind === 'thing' ? now.things[index] : kind === 'line' ? now.level.lines[index] : now.level.sectors[index];
}

/** Undefined for an unnamed linedef, a thing made in play, or any part of a loaded map. */
export const selectedRow = computed((): Row | undefined => {
  const [document, chosen] = [shownDocument.value, selection.value];
  if (!document) return undefined;
  const other = document.at(otherStatement.value);
  if (!chosen) return /^(void|vertex)$/.test(other?.words[0] ?? '') ? other : undefined;
  const name = partOf(document.run, chosen)?.name ?? '';
  const isArea = chosen.kind === 'sector' && other?.words[0] === 'area' && other.words[1] === name;
  return isArea ? other : document.named(chosen.kind, name);
});

export function select(chosen: Selection | null, statement = -1): void {
  batch(() => {
    otherStatement.value = statement;
    look({ selection: chosen });
  });
}

export function selectRow({ words: [statement, name], index }: Pick<Row, 'words' | 'index'>): void {
  const now = run.peek();
  const kind = statement === 'area' ? 'sector' : statement;
  const parts = { thing: now?.things, line: now?.level.lines, sector: now?.level.sectors }[kind];
  const found = parts?.findIndex((part) => part?.name === name) ?? -1;
  select(found < 0 ? null : { kind: kind as Selection['kind'], index: found }, index);
}

/** Makes an edit, then selects the statement that it returns. */
export function changeAndSelect(rewrite: (document: SceneDocument) => Row, options?: ChangeOptions): boolean {
  let words: string[] = [];
  return batch(() => {
    const isMade = change((document) => ({ words } = rewrite(document)), options);
    const row = shownDocument
      .peek()
      ?.all(words[0])
      .findLast((each) => each.words.join() === words.join());
    if (isMade && row) selectRow(row);
    return isMade;
  });
}

/** Edits the selected statement. A linedef gets one first, and stays selected though its number may change. */
export function changeSelected(rewrite: (document: SceneDocument, row: Row) => unknown, gesture?: unknown): boolean {
  const [chosen, index] = [selection.peek(), selectedRow.peek()?.index ?? -1];
  if (chosen?.kind !== 'line') return change((document) => rewrite(document, document.at(index) as Row), { gesture });
  return changeAndSelect(
    (document) => {
      const row = statementOf(document, document.run.level.lines[chosen.index]);
      rewrite(document, row);
      return row;
    },
    { gesture },
  );
}

export function deleteSelected(): void {
  if (selectedRow.peek() && changeSelected(removeWithReferences)) select(null);
}
