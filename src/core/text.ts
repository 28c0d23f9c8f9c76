export type Language = "ko" | "en";

/** Reads a setting as a creator types it. Anything but English is Korean. */
export function languageNamed(setting: string): Language {
  return setting.trim().toLowerCase() === "en" ? "en" : "ko";
}

/** Words in every language. `{name}` marks a place that `say` fills. */
export type Text = Readonly<Record<Language, string>>;

export type TextValues = Readonly<Record<string, string | number>>;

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
    const value = values[template.slice(open + 1, close)] ?? template.slice(open, close + 1);
    said += `${template.slice(from, open)}${value}`;
    from = close + 1;
  }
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
