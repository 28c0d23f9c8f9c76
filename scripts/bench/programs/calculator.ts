// Strings: reading a text by characters into tokens, and working them off on a stack.
type Token = { kind: "number"; value: number } | { kind: "operator"; sign: string };

function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let digits = "";
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character >= "0" && character <= "9") digits += character;
    else if (digits !== "") {
      tokens.push({ kind: "number", value: parseInt(digits) });
      digits = "";
    } else if (character !== " ") tokens.push({ kind: "operator", sign: character });
  }
  return tokens;
}

function evaluate(tokens: Token[]): number {
  const stack: number[] = [];
  for (const token of tokens) {
    if (token.kind === "number") stack.push(token.value);
    else {
      const right = stack.pop()!;
      const left = stack.pop()!;
      stack.push(token.sign === "+" ? left + right : left * right);
    }
  }
  return stack[0];
}

export function run(): number {
  let total = 0;
  for (let i = 0; i < 1500; i++) total += evaluate(tokenize(`${i} 12 + ${i % 9} * 300 ${i * 3} + + `));
  return total;
}
