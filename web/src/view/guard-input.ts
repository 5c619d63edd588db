/** Keeps SDL from taking what belongs to the browser. Call it before SDL starts, so that these listeners come first. */
export function guardInput(canvas: HTMLCanvasElement, onEscape: (event: Event) => void): void {
  const hideFromSdl = (event: Event) => event.stopImmediatePropagation();
  canvas.addEventListener('wheel', hideFromSdl, { capture: true, passive: true });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Escape') onEscape(event);
      if (
        /^(Tab|Escape|F\d+|Page(Up|Down)|Home|End)$/.test(event.key) ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      )
        hideFromSdl(event);
    },
    { capture: true },
  );
  // The page's own shortcuts must not see the keys that steer.
  canvas.addEventListener('keydown', (event) => event.stopPropagation());
}
