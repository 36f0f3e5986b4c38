/** An SVG path of the `#` cells in a picture whose rows are split by white space. */
export function pixelPath(picture: string, left = 0, top = 0): string {
  return picture
    .trim()
    .split(/\s+/)
    .flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map(
        ({ 0: { length }, index }) => `M${left + index} ${top + y}h${length}v1h-${length}z`,
      ),
    )
    .join('');
}

/** A square pixel picture in the colour of the text around it, such as `.#. ### .#.` for a plus. */
export function Glyph({ picture }: { picture: string }) {
  const size = picture.trim().split(/\s+/).length;
  return (
    <svg class="glyph" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={pixelPath(picture)} />
    </svg>
  );
}
