import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GlyphButton } from './Glyph.tsx';

interface Props {
  title: string;
  close(): void;
  children: ComponentChildren;
}

export function Dialog({ title, close, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={() => dialog.current && close()}
      // A double click that opened it must not close it again.
      onMouseDown={(e) => e.target === dialog.current && e.detail < 2 && close()}
    >
      <div class="dialog-body">
        <div class="dialog-title">
          <h2>{title}</h2>
          <GlyphButton glyph="close" label="Close" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
