import { useLayoutEffect } from 'preact/hooks';
import type { ThemeName } from '../draw/theme.ts';
import { themeName } from '../model/preferences.ts';

/** Lends the page a theme, and gives the visitor's own back afterwards. */
export function useTheme(name: ThemeName): void {
  useLayoutEffect(() => {
    const own = themeName.peek();
    themeName.value = name;
    return () => {
      themeName.value = own;
    };
  }, [name]);
}
