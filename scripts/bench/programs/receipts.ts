// Strings: lines that are written, split and read again.
export function run(): number {
  let total = 0;
  for (let round = 0; round < 30; round++) {
    const lines: string[] = [];
    for (let i = 0; i < 100; i++)
      lines.push(`${i},item-${(i * round) % 17},${String(i * 3).padStart(4, "0")}`);
    for (const line of lines.join("\n").split("\n")) {
      const [id, name, price] = line.split(",");
      if (name.startsWith("item-1") || name.endsWith("7")) total += parseInt(price, 10);
      total += Number(id) + name.toUpperCase().length + name.slice(5).charCodeAt(0) + line.indexOf("-");
    }
  }
  return total;
}
