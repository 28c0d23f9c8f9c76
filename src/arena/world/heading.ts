// Trigonometry from + − × ÷ alone: the C library's sine differs between machines, and a replay must not.

const PI = 3.141592653589793;

/** Inputs name a direction as one of this many headings, counted anticlockwise from east. */
export const HEADINGS = 256;

/** Taylor's series on the quarter turns either side of 0, good to 13 digits. */
export function sine(degrees: number): number {
  const angle = degrees - 360 * Math.floor((degrees + 90) / 360);
  const x = ((angle > 90 ? 180 - angle : angle) * PI) / 180;
  const s = x * x;
  const tail = 1 - (s / 110) * (1 - (s / 156) * (1 - (s / 210) * (1 - s / 272)));
  return x * (1 - (s / 6) * (1 - (s / 20) * (1 - (s / 42) * (1 - (s / 72) * tail))));
}

export function cosine(degrees: number): number {
  return sine(degrees + 90);
}

/** Rounded, so that the four axes are exact and opposite headings cancel. */
function componentsBy(component: (degrees: number) => number): number[] {
  const precision = 1000000000000;
  const components: number[] = [];
  for (let heading = 0; heading < HEADINGS; heading++) {
    components.push(Math.floor(component((heading * 360) / HEADINGS) * precision + 0.5) / precision);
  }
  return components;
}

export const HEADING_X: readonly number[] = componentsBy(cosine);
export const HEADING_Y: readonly number[] = componentsBy(sine);

/** The heading nearest to a vector; east for the zero vector. */
export function headingOf(x: number, y: number): number {
  let best = 0;
  let bestAlignment = x;
  for (let stride = HEADINGS / 2; stride >= 1; stride /= 2) {
    const centre = best;
    for (let side = -1; side <= 1; side += 2) {
      const heading = Math.floor(centre + side * stride + HEADINGS) % HEADINGS;
      const alignment = HEADING_X[heading] * x + HEADING_Y[heading] * y;
      if (alignment > bestAlignment) {
        best = heading;
        bestAlignment = alignment;
      }
    }
  }
  return best;
}
