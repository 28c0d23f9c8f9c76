/** Matches a translator's rows with the game's texts, and finds what went wrong in the spreadsheet. */
import { Refusal } from "../../lib/refusal";
import { fullKey, type GameText } from "./game-texts";
import { readSheet, SAVE_ADVICE, type Row } from "./sheet";

const MOST_LISTED = 30;
const PLACE = /\{(\w+)(\?|\|[^|{}]*\|[^|{}]*)?\}/g;
const FORMULA_ERROR = /^(#(NAME\?|VALUE!|REF!|DIV\/0!|N\/A|NUM!|NULL!|ERROR!)|Err:\d+)$/;

function placesIn(words: string, isWanted: (form: string) => boolean): string[] {
  return [...words.matchAll(PLACE)].filter(([, , form = ""]) => isWanted(form)).map(([, name]) => name);
}

function faultOf({ ko, translation }: Row, text: GameText): string | undefined {
  if (FORMULA_ERROR.test(translation))
    return `The spreadsheet took the translation for a formula, and saved ${translation}. Type it again after an apostrophe.`;
  if (ko.includes("?") && /[가-힣]/.test(text.ko) && !/[가-힣]/.test(ko))
    return `The spreadsheet turned letters into question marks. Go back to its own copy. ${SAVE_ADVICE}`;
  const shown = placesIn(translation, (form) => !form.startsWith("|"));
  const lost = placesIn(text.en, (form) => form === "").find((name) => !shown.includes(name));
  if (lost) return `The translation has lost {${lost}}. Put it back, spelled just so.`;
  const known = placesIn(text.ko + text.en, () => true);
  const unknown = placesIn(translation, () => true).find((name) => !known.includes(name));
  return unknown && `The game has nothing to put in {${unknown}} here. Take it out.`;
}

/** A space at a cell's edge is a slip, unless the English has one there too. */
function trimmedLike(en: string, words: string): string {
  const started = /^\s/.test(en) ? words : words.trimStart();
  return /\s$/.test(en) ? started : started.trimEnd();
}

/** Finds a row's text by its key, or else by its words, since an upgrade may have moved it. */
export function textFinder(texts: GameText[]): (row: Row) => GameText | undefined {
  const byKey = new Map(texts.flatMap((text) => text.keys.map((key) => [key, text])));
  const byWords = new Map(texts.map((text) => [fullKey(text), text]));
  return (row) => byWords.get(fullKey(row)) ?? byKey.get(row.key);
}

/** The words of each text that the file translates. */
export function readTranslation(path: string, texts: GameText[]): Map<GameText, string> {
  const textOf = textFinder(texts);
  const found = new Map<GameText, { translation: string; number: number }>();
  const faults: string[] = [];
  const unused: number[] = [];
  for (const row of readSheet(path).rows.filter(({ translation }) => translation !== "")) {
    const text = textOf(row);
    if (text === undefined) {
      unused.push(row.number);
      continue;
    }
    const earlier = found.get(text) ?? row;
    const fault =
      earlier.translation === row.translation
        ? faultOf(row, text)
        : `Row ${earlier.number} translates the same text differently. Keep one.`;
    if (fault) faults.push(`${path}, row ${row.number} (${row.key}): ${fault}`);
    found.set(text, earlier);
  }
  if (faults.length > MOST_LISTED)
    faults.splice(MOST_LISTED, Infinity, `And ${faults.length - MOST_LISTED} more.`);
  if (faults.length > 0) throw new Refusal(faults.join("\n"));
  if (unused.length > 0)
    console.error(
      `${path}: The game has no text for ${unused.length} of the rows, the first being row ${unused[0]}.`,
    );
  return new Map([...found].map(([text, { translation }]) => [text, trimmedLike(text.en, translation)]));
}
