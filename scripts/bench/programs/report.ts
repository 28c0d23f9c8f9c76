// Templates, padding, splitting and joining.
interface Row {
  id: number;
  name: string;
  price: number;
  tags: string[];
}
const NAMES = ["iron sword", "oak staff", "bone charm", "red potion"];
function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
function format({ id, name, price, tags }: Row): string {
  const title = name.split(" ").map(capitalize).join(" ");
  return `#${String(id).padStart(4, "0")} ${title}: ${price} gold [${tags.join(", ")}]`;
}
export function run(): number {
  const lines: string[] = [];
  for (let i = 0; i < 1000; i++)
    lines.push(format({ id: i, name: NAMES[i % NAMES.length], price: i * 3, tags: ["new", `tier${i % 5}`] }));
  const text = lines.join("\n");
  let hash = 0;
  for (const line of text.split("\n")) {
    if (line.includes("Sword") || line.endsWith("tier3]")) hash += line.indexOf(":");
    let vowels = "";
    for (const letter of line.substring(6, 12)) if ("aeiou".includes(letter)) vowels += letter;
    hash = (hash * 31 + vowels.length + line.charCodeAt(4)) % 1000003;
  }
  return hash;
}
