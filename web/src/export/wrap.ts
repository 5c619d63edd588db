/** Breaks text into at most `most` lines. A word too long for a line is broken too, and what is left over becomes "…". */
export function wrap(text: string, fits: (line: string) => boolean, most: number): string[] {
  const lines: string[] = [];
  let rest = [...text.replace(/\s+/g, ' ').trim()];
  while (rest.length && lines.length < most) {
    const ending = lines.length === most - 1 && !fits(rest.join('')) ? '…' : '';
    let size = 1;
    while (size < rest.length && fits(rest.slice(0, size + 1).join('') + ending)) size++;
    const space = rest.lastIndexOf(' ', size);
    if (size < rest.length && space > 0) size = space;
    lines.push(rest.slice(0, size).join('') + ending);
    rest = rest.slice(rest[size] === ' ' ? size + 1 : size);
  }
  return lines;
}
