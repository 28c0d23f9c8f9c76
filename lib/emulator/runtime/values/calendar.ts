/** Dates as milliseconds from the start of the year 1, and .NET's ways to write and read them. */
import { type Fields, fail } from "../core/lua";

export const MILLISECONDS = {
  Day: 86_400_000,
  Hour: 3_600_000,
  Minute: 60_000,
  Second: 1000,
  Millisecond: 1,
};

export type DateParts = Record<"Year" | "Month" | keyof typeof MILLISECONDS, number>;

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];

const STANDARD_FORMATS: Record<string, string | undefined> = {
  d: "MM/dd/yyyy",
  D: "dddd, dd MMMM yyyy",
  f: "dddd, dd MMMM yyyy HH:mm",
  F: "dddd, dd MMMM yyyy HH:mm:ss",
  g: "MM/dd/yyyy HH:mm",
  G: "MM/dd/yyyy HH:mm:ss",
  m: "MMMM dd",
  o: "yyyy-MM-dd'T'HH:mm:ss.fff'Z'",
  r: "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
  s: "yyyy-MM-dd'T'HH:mm:ss",
  t: "HH:mm",
  T: "HH:mm:ss",
  u: "yyyy-MM-dd HH:mm:ss'Z'",
  U: "dddd, dd MMMM yyyy HH:mm:ss",
  y: "yyyy MMMM",
};
const FIELDS: Record<string, keyof DateParts | undefined> = {
  y: "Year",
  M: "Month",
  d: "Day",
  H: "Hour",
  h: "Hour",
  m: "Minute",
  s: "Second",
};

/** Lua's `//`, which is exact for every integer. */
declare const quotient: LuaFloorDivision<number, number, number>;

function daysBefore(year: number, month: number): number {
  const past = year - 1;
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const leapDays =
    quotient(past, 4) - quotient(past, 100) + quotient(past, 400) + (isLeap && month > 2 ? 1 : 0);
  return past * 365 + leapDays + DAYS_BEFORE_MONTH[month - 1];
}

export function elapsedOf({ Year, Month, Day, Hour, Minute, Second, Millisecond }: DateParts): number {
  const isDay = Year >= 1 && Year <= 9999 && Month >= 1 && Month <= 12 && Day >= 1;
  const isTime = math.min(Hour, Minute, Second, Millisecond) >= 0 && Hour < 24 && Minute < 60 && Second < 60;
  if (!isDay || Day > daysBefore(Year, Month + 1) - daysBefore(Year, Month) || !isTime || Millisecond >= 1000)
    fail(`There is no date ${Year}-${Month}-${Day} ${Hour}:${Minute}:${Second}.`);
  return (
    ((((daysBefore(Year, Month) + Day - 1) * 24 + Hour) * 60 + Minute) * 60 + Second) * 1000 + Millisecond
  );
}

export function partsOf(elapsed: number): DateParts {
  const days = quotient(elapsed, MILLISECONDS.Day);
  let [Year, Month] = [quotient(days, 365) + 1, 12];
  while (daysBefore(Year, 1) > days) Year--;
  while (daysBefore(Year, Month) > days) Month--;
  return {
    Year,
    Month,
    Day: days - daysBefore(Year, Month) + 1,
    Hour: quotient(elapsed, MILLISECONDS.Hour) % 24,
    Minute: quotient(elapsed, MILLISECONDS.Minute) % 60,
    Second: quotient(elapsed, MILLISECONDS.Second) % 60,
    Millisecond: elapsed % 1000,
  };
}

/** From Sunday, which is 0. */
export function weekdayOf(elapsed: number): number {
  return (quotient(elapsed, MILLISECONDS.Day) + 1) % 7;
}

/** Rewrites a custom format. `field` gets each run of one letter, and `literal` all else. */
export function rewriteFormat(
  format: string,
  field: (letter: string, count: number) => string | undefined,
  literal: (text: string) => string = (text) => text,
): string {
  let [text, at] = ["", 1];
  while (at <= format.length) {
    const first = string.sub(format, at, at);
    const isLetter = string.find(first, "%a")[0] !== undefined;
    const run = isLetter ? string.match(format, `^${first}+`, at)[0] : undefined;
    const quoted =
      first === "'" || first === '"' ? string.match(format, `^.([^${first}]*)`, at)[0] : undefined;
    if (run !== undefined) text += field(first, run.length) ?? literal(run);
    else if (first !== "%")
      text += literal(quoted ?? (first === "\\" ? string.sub(format, at + 1, at + 1) : first));
    if (run !== undefined) at += run.length;
    else at += quoted === undefined ? (first === "\\" ? 2 : 1) : quoted.length + 2;
  }
  return text;
}

export function padded(value: number, digits: number): string {
  return string.format(`%0${digits}d`, value);
}

/** `f` gives so many digits of a second, and `F` the same without trailing zeros. */
export function fractionText(letter: string, count: number, milliseconds: number): string | undefined {
  const digits = string.sub(`${padded(milliseconds, 3)}0000`, 1, count);
  return letter === "f" ? digits : letter === "F" ? string.match(digits, "^(.-)0*$")[0] : undefined;
}

function customFormat(format: string): string {
  if (format.length > 1) return format;
  const standard = STANDARD_FORMATS[format === "" ? "G" : format] ?? STANDARD_FORMATS[format.toLowerCase()];
  return standard ?? fail(`"${format}" is not a format of a date.`);
}

export function formatDate(elapsed: number, format: string): string {
  const parts = partsOf(elapsed);
  return rewriteFormat(customFormat(format), (letter, count) => {
    const name =
      letter === "M" ? MONTHS[parts.Month - 1] : letter === "d" ? WEEKDAYS[weekdayOf(elapsed)] : undefined;
    if (name !== undefined && count > 2) return count === 3 ? name.slice(0, 3) : name;
    if (letter === "y") return padded(count > 2 ? parts.Year : parts.Year % 100, count);
    if (letter === "h") return padded(((parts.Hour + 11) % 12) + 1, math.min(count, 2));
    if (letter === "t") return (parts.Hour < 12 ? "AM" : "PM").slice(0, count);
    if (letter === "K") return "Z";
    if (letter === "z") return ["+0", "+00", "+00:00"][math.min(count, 3) - 1];
    const key = FIELDS[letter];
    return key ? padded(parts[key], math.min(count, 2)) : fractionText(letter, count, parts.Millisecond);
  });
}

function monthNamed(name: string): number {
  return MONTHS.findIndex((month) => month.slice(0, 3) === name.slice(0, 3)) + 1;
}

function millisecondsOf(fraction: string): number {
  return tonumber(`${fraction}000`.slice(0, 3))!;
}

const MIDNIGHT = { Hour: 0, Minute: 0, Second: 0, Millisecond: 0 };

function onTheClock(hour: number, half: string | undefined): number {
  return half === undefined ? hour : (hour % 12) + (half.startsWith("P") ? 12 : 0);
}

/** The text must match the format to the letter. */
export function parseExactly(text: string, format: string, now: number): number {
  const letters: string[] = [];
  const field = (letter: string, count: number): string | undefined => {
    if (letter === "d" && count > 2) return "%a+";
    if (!FIELDS[letter] && !"fFt".includes(letter)) return undefined;
    letters.push(letter === "y" && count <= 2 ? "yy" : letter);
    if (letter === "t" || (letter === "M" && count > 2)) return "(%a+)";
    return letter === "F" ? "(%d*)" : count === 1 && letter !== "f" ? "(%d%d?)" : `(${"%d".repeat(count)})`;
  };
  const pattern = rewriteFormat(
    customFormat(format),
    field,
    (literal) => string.gsub(literal, "%p", "%%%0")[0],
  );
  const found = [...string.match(text, `^${pattern}$`)];
  if (found.length === 0) fail(`"${text}" is not a date in the format "${format}".`);
  const hasDate = letters.some((letter) => "yyMd".includes(letter));
  const parts: Fields = { ...partsOf(now), ...(hasDate ? { Month: 1, Day: 1 } : {}), ...MIDNIGHT };
  letters.forEach((letter, index) => {
    if (letter === "yy") parts.Year = 2000 + tonumber(found[index])!;
    else if (FIELDS[letter]) parts[FIELDS[letter]] = tonumber(found[index]) ?? monthNamed(found[index]);
    else if (letter !== "t") parts.Millisecond = millisecondsOf(found[index]);
  });
  parts.Hour = onTheClock(parts.Hour, found[letters.indexOf("t")]);
  return elapsedOf(parts as DateParts);
}

/** The ways to write a day, each with what its captures are. */
const DAY_PATTERNS: [string, (keyof DateParts)[]][] = [
  ["^(%d%d%d%d)[-/.] ?(%d+)[-/.] ?(%d+)%.?T?", ["Year", "Month", "Day"]],
  ["^(%d%d?)[-/](%d+)[-/](%d%d%d%d)", ["Month", "Day", "Year"]],
  ["^%a*,? ?(%d+) (%a%a%a+) (%d%d%d%d)", ["Day", "Month", "Year"]],
  ["^(%d%d?)/(%d%d%d%d)", ["Month", "Year"]],
  ["^(%d%d?)/(%d%d?)", ["Month", "Day"]],
];

/** A day, a time, or both, and perhaps an offset from UTC. What is left out of the day comes from `now`. */
export function parseDate(text: string, now: number): number {
  const parts = { ...partsOf(now), ...MIDNIGHT };
  let rest = text.trim();
  const take = (pattern: string): string[] => {
    const [, last, ...captures] = string.find(rest, pattern);
    if (last !== undefined) rest = rest.slice(last).trim();
    return captures as string[];
  };
  for (const [pattern, keys] of DAY_PATTERNS) {
    const day = take(pattern);
    if (day.length === 0) continue;
    parts.Day = 1;
    keys.forEach((key, index) => (parts[key] = tonumber(day[index]) ?? monthNamed(day[index])));
    break;
  }
  const [hour, minute, second, fraction] = take(
    string.find(rest, "^%d+ ?[AP]M")[0] ? "^(%d+)" : "^(%d+):(%d+):?(%d*)%.?(%d*)",
  );
  parts.Hour = onTheClock(tonumber(hour) ?? 0, take("^([AP]M)")[0]);
  parts.Minute = tonumber(minute) ?? 0;
  parts.Second = tonumber(second) ?? 0;
  parts.Millisecond = millisecondsOf(fraction ?? "");
  const [sign, hours = "0", minutes = "0"] = take("^([+-])(%d+):(%d+)");
  if (text.trim() === "" || !["", "Z", "GMT"].includes(rest)) fail(`"${text}" is not a date.`);
  const offset = tonumber(hours)! * MILLISECONDS.Hour + tonumber(minutes)! * MILLISECONDS.Minute;
  return elapsedOf(parts) - (sign === "-" ? -offset : offset);
}
