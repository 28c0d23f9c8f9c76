const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\" };

export function quote(text: string): string {
  const escapeBytes = (letter: string): string =>
    [...Buffer.from(letter)].map((byte) => `\\${String(byte).padStart(3, "0")}`).join("");
  return `"${text.replace(/["\\\p{Cc}\u2028\u2029\ufeff]/gu, (letter) => ESCAPES[letter] ?? escapeBytes(letter))}"`;
}

export function printNumber(value: number): string {
  if (Number.isNaN(value)) return "(0 / 0)";
  if (!Number.isFinite(value)) return value > 0 ? "math.huge" : "-math.huge";
  if (Object.is(value, -0)) return "-0.0";
  const text = String(value);
  return Number.isSafeInteger(value) || /[.e]/.test(text) ? text : `${text}.0`;
}
