/** Turns a creator's languages into sources of the game. */
import { existsSync, readFileSync } from "node:fs";
import { inPackage } from "../../lib/package-root";
import type { LanguageDef } from "../../src/content/languages";
import { besideOverrides, type Patch } from "../game/overrides";
import { fullKey, gameTexts, type GameText } from "./game-texts";
import { readTranslation } from "./translation";

type Words = (text: GameText) => string;

const OWN_WORDS: Record<string, Words> = { ko: ({ ko }) => ko, en: ({ en }) => en };
/** Keeps each module's method, and so its script, within the sizes that real worlds have. */
const ROWS_A_MODULE = 250;

// JSON is TypeScript, so a translator's words can only ever be string literals.
const literal = JSON.stringify;

/** Gives the words of any language, following its fallbacks. */
function languageReader(
  { file, changes }: Patch,
  languages: Record<string, LanguageDef>,
  texts: GameText[],
): (id: string) => Words {
  const known = new Map(Object.entries(OWN_WORDS));
  const fail = (id: string, reason: string): never => {
    const change = changes.find(({ table, path }) => table === "LANGUAGES" && path[0] === id)!;
    return file.fail(change.at, `LANGUAGES.${id} ${reason}`);
  };
  for (const id of known.keys()) {
    if (!(id in languages))
      fail(id, "cannot be removed. To start everyone in one language, set SETTINGS.Language.");
    if (languages[id].file !== undefined)
      fail(id, "takes no file. Change its words in the tables that hold them.");
  }
  const wordsOf = (id: string, waiting: string[] = []): Words => {
    if (known.has(id)) return known.get(id)!;
    const { file: named, fallback = "en" } = languages[id];
    if (named === undefined) return fail(id, `needs a "file". Write one with: gravehand texts ${id}.csv`);
    const path = besideOverrides(file.path, named);
    if (!existsSync(path))
      fail(id, `names ${path}, which does not exist. Write it with: gravehand texts ${named}`);
    if (!Object.hasOwn(languages, fallback) || [...waiting, id].includes(fallback))
      fail(id, `cannot fall back on "${fallback}". Use ko, en, or a language that leads to one of them.`);
    const [translated, otherwise] = [readTranslation(path, texts), wordsOf(fallback, [...waiting, id])];
    known.set(id, (text) => translated.get(text) ?? otherwise(text));
    return known.get(id)!;
  };
  return wordsOf;
}

function entriesOf(texts: GameText[], words: Words): string[] {
  const byEnglish = new Map<string, string>();
  return texts.flatMap((text) => {
    const usual = byEnglish.get(text.en);
    if (usual === undefined) byEnglish.set(text.en, words(text));
    if (words(text) === (usual ?? text.en)) return [];
    return `  ${literal(usual === undefined ? text.en : fullKey(text))}: ${literal(words(text))},`;
  });
}

/** Texts for src/core/translations.ts and the modules that it then imports, by path. */
export function dictionarySources(patch: Patch, tables: Record<string, unknown>): Record<string, string> {
  const languages = tables.LANGUAGES as Record<string, LanguageDef>;
  const texts = gameTexts(tables);
  const wordsOf = languageReader(patch, languages, texts);
  const sources: Record<string, string> = {};
  const imports: string[] = [];
  const rows = Object.keys(languages)
    .filter((id) => !(id in OWN_WORDS))
    .map((id) => {
      const entries = entriesOf(texts, wordsOf(id));
      const parts: string[] = [];
      for (let from = 0; from < entries.length; from += ROWS_A_MODULE) {
        const number = imports.length + 1;
        const body = entries.slice(from, from + ROWS_A_MODULE).join("\n");
        sources[inPackage(`src/core/dictionaries/part-${number}.ts`)] =
          `/** Words in ${id}. */\nexport const PART_${number}: Record<string, string> = {\n${body}\n};\n`;
        imports.push(`import { PART_${number} } from "./dictionaries/part-${number}";`);
        parts.push(`...PART_${number}`);
      }
      return `  ${literal(id)}: () => ({ ${parts.join(", ")} }),`;
    });
  const stub = inPackage("src/core/translations.ts");
  const filled = readFileSync(stub, "utf8").replace("= {};", () => `= {\n${rows.join("\n")}\n};`);
  return { ...sources, [stub]: `${imports.join("\n")}\n${filled}` };
}
