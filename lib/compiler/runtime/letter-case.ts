import { LOWER_RUNS, UPPER_RUNS, UPPER_WORDS } from "./letter-tables";

const WIDE_CHARACTER = `[${string.char(0xc2)}-${string.char(0xf4)}][${string.char(0x80)}-${string.char(0xbf)}]*`;

/** Each letter beyond ASCII that changes, with what it becomes. Most worlds never need these, so they wait. */
let uppers: Record<string, string> | undefined;
let lowers: Record<string, string> | undefined;

function expand(runs: string, words: string): Record<string, string> {
  const letters: Record<string, string> = {};
  for (const [first, count, step, target] of string.gmatch(runs, "(%x+)%*(%d+)/(%d)>(%x+)"))
    for (const index of $range(0, tonumber(count)! - 1)) {
      const offset = index * tonumber(step)!;
      letters[utf8.char(tonumber(first, 16)! + offset)] = utf8.char(tonumber(target, 16)! + offset);
    }
  for (const [letter, word] of string.gmatch(words, "([^ \n>]+)>([^ \n]+)")) letters[letter] = word;
  return letters;
}

export function toUpperCase(text: string): string {
  if (utf8.len(text) === text.length) return string.upper(text);
  uppers ??= expand(UPPER_RUNS, UPPER_WORDS);
  const [wide] = string.gsub(text, WIDE_CHARACTER, uppers);
  return string.gsub(wide, "[a-z]+", string.upper)[0];
}

function isLetter(character: string | undefined): boolean {
  return (
    character !== undefined &&
    (lowers![character] !== undefined || toUpperCase(character) !== string.lower(character))
  );
}

/** A capital sigma that ends a word has a small form of its own. */
function withFinalSigmas(text: string): string {
  const characters = [...text];
  for (const at of $range(0, characters.length - 1))
    if (characters[at] === "Σ" && isLetter(characters[at - 1]) && !isLetter(characters[at + 1]))
      characters[at] = "ς";
  return table.concat(characters);
}

export function toLowerCase(text: string): string {
  if (utf8.len(text) === text.length) return string.lower(text);
  lowers ??= expand(LOWER_RUNS, "İ>i\u0307");
  const hasSigma = string.find(text, "Σ", 1, true)[0] !== undefined;
  const [wide] = string.gsub(hasSigma ? withFinalSigmas(text) : text, WIDE_CHARACTER, lowers);
  return string.gsub(wide, "[A-Z]+", string.lower)[0];
}
