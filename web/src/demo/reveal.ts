/** On a phone the moment is under the list, and anywhere it is under a doubt. */
export function revealMoment(): void {
  requestAnimationFrame(() => document.querySelector('.demo-moment')?.scrollIntoView());
}
