import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** Stronger error correction suits a projector, but makes a long link's code too fine. */
const LONGEST_WITH_STRONG_CORRECTION = 300;

/** Black on white in every theme, with the margin that readers need. It holds up to 2,900 characters. */
export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: text.length > LONGEST_WITH_STRONG_CORRECTION ? 'L' : 'M', border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      class="qr-code"
      style={{ '--modules': size }}
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
