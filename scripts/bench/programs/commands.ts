// Chat commands, parsed and answered.
function answer(line: string): string {
  const [command, target, amount] = line.trim().split(" ");
  if (!command.startsWith("/")) return `say: ${line}`;
  const count = Number(amount);
  return `${command.slice(1).toUpperCase()} -> ${target} x${count * 2}${count > 50 ? "!" : ""}`;
}
export function run(): number {
  const verbs = ["/give", "/take", "hello", "/summon"];
  let total = 0;
  for (let i = 0; i < 3000; i++) {
    const reply = answer(`${verbs[i % 4]} player${i % 30} ${i % 100} `);
    total += reply.length + reply.indexOf("player");
  }
  return total;
}
