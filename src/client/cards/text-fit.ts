// The engine measures text only by suspending the caller, so labels are fitted from an estimate that errs wide.

/** Line height in ems. */
export const LINE_HEIGHT = 1.25;

const SMALLEST_SIZE = 10;
const KEPT_FOR_A_WORD = 0.8;
const SPACE_EMS = 0.28;
const NARROW_LETTERS = "fijlrt.,:;()!'";
const WIDE_LETTERS = "mwMW%";

function asciiEms(letter: string): number {
  if (NARROW_LETTERS.includes(letter)) return 0.4;
  if (WIDE_LETTERS.includes(letter)) return 0.96;
  return letter >= "A" && letter <= "Z" ? 0.7 : 0.61;
}

/** Any character beyond ASCII counts as one em, which Hangul nearly is. */
function wordEms(word: string): number {
  let ems = 0;
  for (let at = 0; at < word.length; at++) {
    const byte = word.charCodeAt(at);
    if (byte < 0x80) ems += asciiEms(word.charAt(at));
    else if (byte >= 0xc0) ems += 1;
  }
  return ems;
}

function withoutTags(words: string): string {
  const [plain] = string.gsub(words, "</?color[^>]*>", "");
  return plain;
}

/** The width of each word of each paragraph. */
function measure(words: string): number[][] {
  return withoutTags(words)
    .split("\n")
    .map((paragraph) => paragraph.split(" ").map((word) => wordEms(word)));
}

function wrappedLines(paragraphs: number[][], room: number): number {
  let lines = 0;
  for (const paragraph of paragraphs) {
    let used = -SPACE_EMS;
    for (const ems of paragraph) {
      const fits = used + SPACE_EMS + ems <= room;
      if (!fits) lines += (used > 0 ? 1 : 0) + Math.ceil(ems / room) - 1;
      used = fits ? used + SPACE_EMS + ems : ems;
    }
    lines += 1;
  }
  return lines;
}

export function textHeight(words: string, fontSize: number, width: number): number {
  return wrappedLines(measure(words), width / fontSize) * fontSize * LINE_HEIGHT;
}

/** The largest font size, from `largest` down, at which the words fit the box. It gives up a little to break no word. */
export function fittingSize(words: string, width: number, height: number, largest: number): number {
  const paragraphs = measure(words);
  let size = largest;
  while (size > SMALLEST_SIZE && wrappedLines(paragraphs, width / size) * size * LINE_HEIGHT > height)
    size -= 1;
  const unbroken = Math.floor(width / Math.max(1, ...paragraphs.flat()));
  return unbroken < size && unbroken >= Math.max(SMALLEST_SIZE, size * KEPT_FOR_A_WORD) ? unbroken : size;
}

/** As `fittingSize`, but gives up a few sizes, down to `smallest`, so that fewer lines wrap. */
export function unwrappedSize(
  words: string,
  width: number,
  height: number,
  largest: number,
  smallest: number,
): number {
  const paragraphs = measure(words);
  const fitting = fittingSize(words, width, height, largest);
  for (let size = fitting; size >= smallest; size--) {
    if (wrappedLines(paragraphs, width / size) === paragraphs.length) return size;
  }
  return Math.min(fitting, smallest + 2);
}
