// Strings through a pipeline: splitting, capitalising, joining and padding.
const TITLES = ["the bone king", "  warden of ash ", "old grey widow", "a leech", "powder monk of the deep"];

const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function run(): number {
  let total = 0;
  for (let i = 0; i < 3000; i++) {
    const words = TITLES[i % TITLES.length].trim().split(" ");
    const title = words.map((word) => (word.length > 2 ? capitalize(word) : word)).join(" ");
    const line = `${title.padEnd(26, ".")} lv.${i % 99}`;
    total += line.length + line.indexOf("of") + (line.endsWith("7") ? 1 : 0);
  }
  return total;
}
