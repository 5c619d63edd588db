/** On a phone the list is under the moment, and anywhere a doubt is over it. */
export function revealMoment(): void {
  requestAnimationFrame(() => document.querySelector('.demo-moment')?.scrollIntoView());
}

export const revealList = (): void => document.querySelector('.demo-bugs')?.scrollIntoView();
