import { DECLARATION_WORDS, RESERVED_NAMES } from "../../msw/names";

const RESERVED = new Set([...RESERVED_NAMES, ...DECLARATION_WORDS]);

/** Whether mLua takes the text as a variable, after a dot and as a bare table key. */
export function isPlainName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text) && !RESERVED.has(text);
}

/** Spells any text with the letters that Lua allows in a name. */
export function toAscii(text: string): string {
  return text.replace(/\W/g, (letter) => (letter < "\x80" ? "_" : `u${letter.charCodeAt(0).toString(16)}`));
}

/** `ArenaFoeMind` for `arena/foe-mind`. */
export function pascalCase(path: string): string {
  const words = toAscii(path).split("_");
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

/** Hands out local names that hide nothing, because blocks are flattened and imports are added late. */
export class NameScopes {
  private readonly scopes = [new Set<string>()];

  constructor(readonly isGlobal: (name: string) => boolean) {}

  within<T>(action: () => T): T {
    this.scopes.push(new Set());
    const result = action();
    this.scopes.pop();
    return result;
  }

  claim(wanted: string, where: "innermost" | "outermost" = "innermost"): string {
    // Names such as _Bell belong to Logics.
    const base = toAscii(wanted).replace(/^(?=\d|_[A-Z])/, "v");
    let name = base;
    for (let count = 2; !this.isFree(name); count++) name = `${base}_${count}`;
    this.scopes[where === "innermost" ? this.scopes.length - 1 : 0].add(name);
    return name;
  }

  private isFree(name: string): boolean {
    return isPlainName(name) && !this.scopes.some((scope) => scope.has(name)) && !this.isGlobal(name);
  }
}
