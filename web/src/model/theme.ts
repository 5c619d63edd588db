/** The one source of colours, for both the style sheet and the drawings. */

/** An idea keeps its colour in prose, drawings and the inspector. */
export const concepts = ['thing', 'gap', 'block', 'mover', 'ghost', 'player', 'wall', 'ledge', 'bug', 'fixed'] as const;
export type Concept = (typeof concepts)[number];

const dark = {
  page: '#121318',
  panel: '#1a1c23',
  raised: '#262933',
  border: '#333744',
  text: '#eceae4',
  muted: '#a3a9b8',
  accent: '#ff9142',
  onAccent: '#1a0e04',
  void: '#0a0b0e',
  hatch: '#1d2029',
  floor: '#1c202b',
  high: '#4a5368',
  low: '#0e1622',
  thing: '#ff9d54',
  gap: '#f5d95f',
  /** The same yellow as a highlighter: too pale, in a light theme, for text. */
  glow: '#f5d95f',
  block: '#6fb4ff',
  mover: '#4fd6c0',
  ghost: '#cf9fff',
  player: '#a5dd6b',
  wall: '#eceae4',
  ledge: '#b4bdd1',
  bug: '#ff8272',
  fixed: '#62dc9a',
};

export type Colour = keyof typeof dark;
export type ThemeName = 'dark' | 'light' | 'projector';
export type Theme = Record<Colour, string> & {
  /** Multiplies the size of text and the weight of lines. */
  scale: number;
};

const light: typeof dark = {
  page: '#f8f6f1',
  panel: '#ffffff',
  raised: '#ece9e1',
  border: '#d3cfc4',
  text: '#1c1e25',
  muted: '#555b69',
  accent: '#b84300',
  onAccent: '#ffffff',
  void: '#e7e4dc',
  hatch: '#cfcbc0',
  floor: '#fffefb',
  high: '#b9c0cf',
  low: '#d9e6f3',
  thing: '#ad4200',
  gap: '#7d6000',
  glow: '#ffc400',
  block: '#135fbe',
  mover: '#006e62',
  ghost: '#7a35c4',
  player: '#3a6d08',
  wall: '#1c1e25',
  ledge: '#4d566b',
  bug: '#bb2418',
  fixed: '#0c6f3c',
};

export const themes: Record<ThemeName, Theme> = {
  dark: { ...dark, scale: 1 },
  light: { ...light, scale: 1 },
  projector: {
    ...light,
    page: '#ffffff',
    floor: '#ffffff',
    border: '#6b6f7a',
    hatch: '#a9a69e',
    text: '#000000',
    wall: '#000000',
    muted: '#30343d',
    scale: 1.3,
  },
};

export const FONT = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif';

/** The colour that lies `amount` of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (at: number) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return (256 + Math.round(a + (b - a) * amount)).toString(16).slice(1);
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}
