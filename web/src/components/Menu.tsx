import type { ComponentChildren } from 'preact';
import { Glyph } from './Glyph.tsx';

interface Props {
  label: string;
  value: string | number;
  /** What the closed menu shows. */
  face: ComponentChildren;
  onChoose(value: string): void;
  /** The options. */
  children: ComponentChildren;
}

/** A native menu under a face of our own, which is only as wide as the current choice. */
export const Menu = ({ label, value, face, onChoose, children }: Props) => (
  <span class="menu">
    <span aria-hidden="true">{face}</span>
    <Glyph name="down" />
    <select aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
      {children}
    </select>
  </span>
);
