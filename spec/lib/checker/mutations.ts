import fc from "fast-check";

/** Slips of the hand: a name, what it happens to, and what that becomes. Some leave a script legal. */
const SLIPS: [name: string, pattern: RegExp, replacement: string][] = [
  ["misspelt method", /(\b(?:self|_[A-Z]\w+):\w+)\(/g, "$1Zq("],
  ["misspelt property", /(\bself\.[A-Za-z]\w*)/g, "$1Zq"],
  ["misspelt member of a member", /(\bself\.[A-Za-z]\w*\.\w+)/g, "$1Zq"],
  ["misspelt service", /\b(_[A-Z]\w+)(?=[:.])/g, "$1Zq"],
  ["misspelt library function", /\b((?:math|string|table)\.\w+)/g, "$1zq"],
  ["misspelt type", /^(\s*property \w+)/gm, "$1Zq"],
  ["dot for colon", /\b(self|_[A-Z]\w+):(\w+\()/g, "$1.$2"],
  ["one argument more", /(\b(?:self|_[A-Z]\w+):\w+\([^()\n]+)\)/g, "$1, 1)"],
  ["three arguments more", /(\b(?:self|_[A-Z]\w+):\w+\([^()\n]+)\)/g, "$1, 1, 2, 3)"],
  ["no arguments", /(\b(?:self|_[A-Z]\w+):\w+)\([^()\n]+\)/g, "$1()"],
  ["wrong argument", /(\b(?:self|_[A-Z]\w+):\w+\()[\w."]+(?=[,)])/g, "$1true"],
  ["wrong value", /^(\s*self\.[\w.]+ = )(?:true|false|\d+)\s*$/gm, '$1"zq"'],
  ["wrong default", /^(\s*property (?:integer|number|boolean) \w+ = ).*$/gm, '$1"zq"'],
  ["no default", /^(\s*property (?:integer|number|string) \w+) = .*$/gm, "$1"],
  ["forgotten local", /^(\s*)local (?=\w+ =)/gm, "$1"],
  ["reserved word", /^(\s*)(?=local \w+ =)/gm, "$1local handler = 1 "],
  ["missing library", /^(\s*)(?=local \w+ =)/gm, '$1require("zq") '],
  ["no return", /^(\s*method) void/gm, "$1 integer"],
  ["result from void", /^(\s*method) (?:integer|string|boolean|table)/gm, "$1 void"],
  ["unknown space", /@ExecSpace\("(\w+)"\)/g, '@ExecSpace("$1Zq")'],
  ["other side", /@ExecSpace\("ClientOnly"\)/g, '@ExecSpace("ServerOnly")'],
  ["remote lifecycle", /"\w+Only"(\)\s*method void OnBeginPlay)/g, '"Server"$1'],
  ["enum sent", /("(?:Server|Client)"\)\s*method \w+ \w+\()\w+/g, "$1KeyboardKey"],
  ["any sent", /("(?:Server|Client)"\)\s*method \w+ \w+\()\w+/g, "$1any"],
  ["table synced", /^(\s*)(property table)/gm, "$1@Sync $2"],
  ["no sender", /@EventSender\(.*\)/g, ""],
  ["missing then", / then\s*$/gm, ""],
];

/** Makes one slip in each script that has a place for one. */
export function withSlips(scripts: string[], seed: number) {
  const choices = fc.sample(fc.noBias(fc.tuple(fc.nat(), fc.nat())), { seed, numRuns: scripts.length });
  return scripts.map((text, at) => {
    const possible = SLIPS.filter(([, pattern]) => text.search(pattern) !== -1);
    if (possible.length === 0) return { text };
    const [slip, pattern, replacement] = possible[choices[at][0] % possible.length];
    const places = [...text.matchAll(pattern)];
    const here = new RegExp(pattern.source, pattern.flags.replace("g", "y"));
    here.lastIndex = places[choices[at][1] % places.length].index;
    return { slip, text: text.replace(here, replacement) };
  });
}
