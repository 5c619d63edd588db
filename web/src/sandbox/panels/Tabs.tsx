import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

interface Props<Name> {
  label: string;
  names: readonly Name[];
  current: Signal<Name>;
  /** A tab that holds an error. */
  faulty?: Name;
  /** The current tab's content. */
  children: ComponentChildren;
}

export function Tabs<Name extends string>({ label, names, current, faulty, children }: Props<Name>) {
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    current.value = names[(names.indexOf(current.peek()) + step) % names.length];
    document.getElementById(`tab-${current.peek()}`)?.focus();
  }
  return (
    <div class="sandbox-panels">
      <div role="tablist" aria-label={label}>
        {names.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            class={name === faulty ? 'refused' : undefined}
            aria-selected={name === current.value}
            tabIndex={name === current.value ? 0 : -1}
            onClick={() => (current.value = name)}
            onKeyDown={onKeyDown}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${current.value}`}>
        {children}
      </div>
    </div>
  );
}
