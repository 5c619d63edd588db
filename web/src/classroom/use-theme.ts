import { useLayoutEffect } from 'preact/hooks';
import { themeName } from '../model/preferences.ts';
import type { ThemeName } from '../model/theme.ts';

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
