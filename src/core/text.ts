export type Language = "ko" | "en";

/** Reads a locale, or a setting as a creator types it: "en", " KO " or "en-US". */
export function languageNamed(name: string): Language | undefined {
  const [code] = name.trim().toLowerCase().replaceAll("_", "-").split("-");
  return code === "ko" || code === "en" ? code : undefined;
}

/**
 * Words in every language. `{name}` marks a place that `say` fills, and `{name?}` one that a language may leave out.
 * `{name|corpse|corpses}` is the first word when the value is 1, and the second otherwise.
 */
export type Text = Readonly<Record<Language, string>>;

export type TextValues = Readonly<Record<string, string | number>>;

function filled(place: string, values: TextValues): string | number | undefined {
  if (place.endsWith("?")) return values[place.slice(0, -1)];
  if (!place.includes("|")) return values[place];
  const [name, one, many] = place.split("|");
  return `${values[name]}` === "1" ? one : many;
}

/** Fills the places in one pass, so a value that itself holds braces stays text. */
export function say(text: Text, language: Language, values?: TextValues): string {
  const template = text[language];
  if (values === undefined) return template;
  let said = "";
  let from = 0;
  for (;;) {
    const open = template.indexOf("{", from);
    const close = open < 0 ? -1 : template.indexOf("}", open);
    if (close < 0) return said + template.slice(from);
    const value = filled(template.slice(open + 1, close), values) ?? template.slice(open, close + 1);
    said += `${template.slice(from, open)}${value}`;
    from = close + 1;
  }
}

/** The names in a setting such as "strike, bash". */
export function namesIn(list: string): string[] {
  return list
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name !== "");
}

/** 15420 becomes "15,420". */
export function withThousands(amount: number): string {
  const digits = `${Math.floor(Math.abs(amount))}`;
  let grouped = "";
  let end = digits.length;
  for (; end > 3; end -= 3) grouped = `,${digits.slice(end - 3, end)}${grouped}`;
  return `${amount <= -1 ? "-" : ""}${digits.slice(0, end)}${grouped}`;
}

/** 135 seconds become "2:15". */
export function asClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}
