// Strings and templates: writing lines, then reading them back.
const NAMES = ["slime", "golem", "wraith", "mushroom", "boar"];

function hash(text: string): number {
  let value = 0;
  for (let i = 0; i < text.length; i++) value = (value * 31 + text.charCodeAt(i)) % 1000003;
  return value;
}

export function run(): number {
  const lines: string[] = [];
  for (let turn = 0; turn < 3000; turn++) {
    const name = NAMES[turn % NAMES.length];
    lines.push(`${String(turn).padStart(4, "0")} ${name.toUpperCase()} hits for ${(turn * 7) % 90}`);
  }
  let total = 0;
  for (const line of lines.join("\n").split("\n")) {
    const parts = line.split(" ");
    if (parts[1].startsWith("GO") || line.includes("for 1")) total += Number(parts[4]);
    total += hash(parts[1].slice(0, 3).toLowerCase() + parts[0]);
  }
  return total;
}
