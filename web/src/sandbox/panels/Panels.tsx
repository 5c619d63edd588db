/** The tabs beside the plan. They follow what the visitor does, except that typing is never interrupted. */
import { effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Aside } from '../../components/Aside.tsx';
import { shownDocument, typingError } from '../editing.ts';
import { selection } from '../selection.ts';
import { chosenBlock } from '../tools/block.ts';
import { BlockmapPanel } from './BlockmapPanel.tsx';
import { SelectionPanel } from './SelectionPanel.tsx';
import { TextPanel } from './TextPanel.tsx';
import { TimelinePanel } from './TimelinePanel.tsx';

const editors = { Parts: SelectionPanel, Blockmap: BlockmapPanel, Timeline: TimelinePanel };
const tabs = ['Parts', 'Blockmap', 'Timeline', 'Text', 'Inspect'] as const;
type Tab = (typeof tabs)[number];

const tab = signal<Tab>('Parts');

function followTheVisitor(): () => void {
  const stops = [
    effect(() => {
      if (selection.value && tab.peek() !== 'Text' && tab.peek() !== 'Inspect') tab.value = 'Parts';
    }),
    effect(() => {
      if (chosenBlock.value) tab.value = 'Blockmap';
    }),
    effect(() => {
      if (typingError.value) tab.value = 'Text';
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    chosenBlock.value = null;
  };
}

function onTabKey(event: KeyboardEvent): void {
  const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  tab.value = tabs[(tabs.indexOf(tab.peek()) + step) % tabs.length];
  document.getElementById(`tab-${tab.peek()}`)?.focus();
}

function Content({ name }: { name: Tab }) {
  if (name === 'Inspect') return <Aside />;
  if (name === 'Text' || !shownDocument.value) return <TextPanel />;
  const Editor = editors[name];
  return <Editor document={shownDocument.value} />;
}

export function Panels() {
  useEffect(followTheVisitor, []);
  return (
    <div class="sandbox-panels">
      <div role="tablist" aria-label="Scene settings">
        {tabs.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            class={name === 'Text' && typingError.value ? 'refused' : undefined}
            aria-selected={name === tab.value}
            tabIndex={name === tab.value ? 0 : -1}
            onClick={() => (tab.value = name)}
            onKeyDown={onTabKey}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        <Content name={tab.value} />
      </div>
    </div>
  );
}
