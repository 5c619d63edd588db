/** Small pieces that the checker's panels share. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Severity } from '../engine/checker-types.ts';
import { severityMarks } from './marks.ts';

export function SeverityIcon({ severity, isLatent }: { severity: Severity; isLatent?: boolean }) {
  const { path, sign, colour } = severityMarks[severity];
  return (
    <svg
      class="severity"
      viewBox="-11 -11 22 22"
      role="img"
      aria-label={severity}
      style={{ color: `var(--${colour})` }}
    >
      <path d={path} fill={isLatent ? 'none' : 'currentColor'} stroke={isLatent ? 'currentColor' : 'none'} />
      {sign && <path d={sign} stroke="var(--page)" />}
    </svg>
  );
}

/** For a button that turns into another when pressed: the second half of a double click is not a new press. */
export const once = (act: () => unknown) => (event: MouseEvent) => event.detail > 1 || act();

export const Labels = ({ labels }: { labels: string[] }) => (
  <>
    {labels.map((label) => (
      <span key={label} class="label" data-label={label}>
        {label}
      </span>
    ))}
  </>
);

export const Section = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="check-section" aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
);

interface FoldProps {
  summary: string;
  /** Opens it, but leaves the visitor free to close it. */
  isWanted?: boolean;
  children: ComponentChildren;
}

export function Fold({ summary, isWanted = false, children }: FoldProps) {
  const [isOpen, setOpen] = useState(isWanted);
  useLayoutEffect(() => {
    if (isWanted) setOpen(true);
  }, [isWanted]);
  return (
    <details class="check-fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
