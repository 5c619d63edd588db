/** What belongs to the visitor, not to the scene, and so stays out of links. */
import { computed, signal } from '@preact/signals';
import { FONT, type ThemeName, themes } from './theme.ts';

const THEME_KEY = 'buglab-theme';
const matches = (query: string) => globalThis.matchMedia?.(query).matches ?? false;

/** Storage is refused in a sandboxed frame and in some private windows. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function firstTheme(): ThemeName {
  const saved = withStorage((storage) => storage.getItem(THEME_KEY));
  return saved && Object.hasOwn(themes, saved) ? (saved as ThemeName) : 'dark';
}

export const themeName = signal(firstTheme());
/** Enlarges the drawings' text and lines, for a screen that is seen from afar. */
export const magnification = signal(1);
export const stageTheme = computed(() => {
  const theme = themes[themeName.value];
  return { ...theme, scale: theme.scale * magnification.value };
});
/** Lifts the limit of three flashes a second. */
export const allowFlashing = signal(false);
export const prefersReducedMotion = () => matches('(prefers-reduced-motion: reduce)');

export function rememberTheme(name: ThemeName): void {
  themeName.value = name;
  withStorage((storage) => storage.setItem(THEME_KEY, name));
}

/** Keeps the document's CSS variables in step with the theme. */
export function followTheme(root = document.documentElement): () => void {
  return themeName.subscribe((name) => {
    for (const [key, value] of Object.entries(themes[name])) root.style.setProperty(`--${key}`, String(value));
    root.style.setProperty('--font', FONT);
    root.style.colorScheme = name === 'dark' ? 'dark' : 'light';
    root.dataset.theme = name;
  });
}
