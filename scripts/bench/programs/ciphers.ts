// Texts built piece by piece, and read letter by letter.
function shift(text: string, by: number): string {
  let result = "";
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    result += code >= 97 && code <= 122 ? String.fromCharCode(((code - 97 + by) % 26) + 97) : text[i];
  }
  return result;
}
function compress(text: string): string {
  let result = "";
  let count = 1;
  for (let i = 1; i <= text.length; i++) {
    if (i < text.length && text[i] === text[i - 1]) count++;
    else {
      result += `${text[i - 1]}${count}`;
      count = 1;
    }
  }
  return result;
}
export function run(): number {
  let log = "";
  for (let i = 0; i < 1000; i++) log += `turn ${i}: hero hits for ${(i * 7) % 30}; `;
  let total = log.length;
  for (let round = 0; round < 40; round++) {
    const secret = shift(log.slice(round * 100, round * 100 + 150), round);
    total += compress(secret).length + secret.toUpperCase().replaceAll(" ", "").length;
  }
  return total;
}
