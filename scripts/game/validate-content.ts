import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../../lib/package-root";

const CONTENT_DIR = join(PACKAGE_ROOT, "src", "content");
const CHECKS_DIR = join(PACKAGE_ROOT, "scripts", "game", "content-checks");

function placesOf(words: string): string {
  return [...new Set(words.match(/\{\w+\}/g))].sort().join(" ");
}

/** Every `{ko, en}` below a value must have both languages, with the same places to fill. */
export function translationProblems(value: unknown, path: string): string[] {
  if (typeof value !== "object" || value === null) return [];
  if (!("ko" in value || "en" in value)) {
    return Object.entries(value).flatMap(([key, inner]) => translationProblems(inner, `${path}.${key}`));
  }
  const { ko, en } = value as Record<string, unknown>;
  if (typeof ko !== "string" || ko.trim() === "") return [`${path} has no Korean text. Add "ko".`];
  if (typeof en !== "string" || en.trim() === "") return [`${path} has no English text. Add "en".`];
  if (placesOf(ko) === placesOf(en)) return [];
  return [`${path} fills [${placesOf(ko)}] in Korean but [${placesOf(en)}] in English. Use the same places.`];
}

async function importAll(dir: string): Promise<{ file: string; exports: Record<string, unknown> }[]> {
  const files = readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  return Promise.all(
    files.map(async (file) => ({
      file: file.replaceAll("\\", "/"),
      exports: await import(pathToFileURL(join(dir, file)).href),
    })),
  );
}

/** What is wrong with the content tables, a line each; the build stops on any. */
export async function validateContent(): Promise<string[]> {
  const translations = (await importAll(CONTENT_DIR)).flatMap(({ file, exports }) =>
    Object.entries(exports).flatMap(([name, table]) =>
      translationProblems(table, `src/content/${file}: ${name}`),
    ),
  );
  const checks = await importAll(CHECKS_DIR);
  return [...translations, ...checks.flatMap(({ exports }) => (exports.problems as () => string[])())];
}
