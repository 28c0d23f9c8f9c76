import { type Packed, unicode } from "../core/lua";

const HANGUL = { first: 0xac00, last: 0xd7a3, codas: 28, rieul: 8 };
/** How each digit ends when it is read in Korean, as the number of its coda. */
const DIGIT_CODAS = [21, 8, 0, 16, 0, 0, 1, 8, 8, 0];
const ONE_PLURAL_FORM = ["ko", "ja", "zh", "th", "vi", "id"];
const ZERO_IS_SINGULAR = ["fr", "pt"];

function codaOf(word: string): number {
  const [last] = string.match(word, `${utf8.charpattern}$`);
  const code = last === undefined || unicode.len(last) !== 1 ? 0 : unicode.codepoint(last);
  if (code >= HANGUL.first && code <= HANGUL.last) return (code - HANGUL.first) % HANGUL.codas;
  return DIGIT_CODAS[tonumber(last) ?? -1] ?? 0;
}

function postposition(word: string, choices: string[]): string | undefined {
  if (choices.length !== 2) return undefined;
  const coda = codaOf(word);
  return coda === 0 || (coda === HANGUL.rieul && choices[0] === "으로") ? choices[1] : choices[0];
}

function plural(word: string, choices: string[], locale: string): string | undefined {
  const [language] = string.match(locale, "^%a*");
  const count = tonumber(word);
  if (count === undefined || choices.length !== (ONE_PLURAL_FORM.includes(language) ? 1 : 2))
    return undefined;
  const isSingular = count === 1 || (count === 0 && ZERO_IS_SINGULAR.includes(language));
  return choices[isSingular ? 0 : choices.length - 1].split("{}").join(word);
}

function fill(hole: string, args: Packed, locale: string): string | undefined {
  const [index, rest] = string.match(hole, "^{(%d+)(.*)}$");
  if (index === undefined || tonumber(index)! >= args.n) return undefined;
  const value = args[tonumber(index)!];
  // The engine writes a whole number without a fraction.
  const word =
    value === undefined ? "" : tostring(typeof value === "number" ? (math.tointeger(value) ?? value) : value);
  if (rest === "") return word;
  const [formatter, choices] = string.match(rest, "^:(%a+):(.*)$");
  if (formatter === "hpp") return postposition(word, choices.split("|"));
  return formatter === "plural" || formatter === "p" ? plural(word, choices.split("|"), locale) : undefined;
}

/** Fills `{0}`, `{0:hpp:을|를}` and `{0:plural:an apple|{} apples}`. After any mistake the format comes back as it is. */
export function smartFormat(format: string, args: Packed, locale: string): string {
  let isSound = string.find(string.gsub(format, "%b{}", "")[0], "[{}]")[0] === undefined;
  const [text] = string.gsub(format, "%b{}", (hole) => {
    const filled = fill(hole, args, locale);
    isSound &&= filled !== undefined;
    return filled ?? "";
  });
  return isSound ? text : format;
}
