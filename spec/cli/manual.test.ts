import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { inPackage } from "../../lib/package-root";
import { blocksOf } from "../support/manual";

const KOREAN = ["README", "docs/maker", "docs/art", "docs/extending", "docs/scripting", "docs/project"];
const PAGES = [
  "README.md",
  "README.ko.md",
  ...readdirSync(inPackage("docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

const proseOf = (page: string) => readFileSync(inPackage(page), "utf8").replace(/^ *```[^]*?^ *```/gm, "");
const found = (page: string, pattern: RegExp) =>
  [...proseOf(page).matchAll(pattern)].map((match) => match[1]);

function anchorsOf(page: string) {
  return found(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

describe.each(KOREAN)("%s in Korean", (name) => {
  const [english, korean] = [`${name}.md`, `${name}.ko.md`];

  it("has the English page's snippets, apart from their comments", () => {
    const snippets = (page: string) =>
      blocksOf(page).map(({ info, body }) => [info, body.replace(/ (\/\/|#) .*|\/\*\*.*\*\//g, "")]);
    expect(snippets(korean)).toEqual(snippets(english));
  });

  it("names the same commands, files and settings", () => {
    const names = (page: string) => new Set(found(page, /`([^`]+)`/g));
    expect(names(korean)).toEqual(names(english));
  });

  it("has as many sections and table rows", () => {
    const outline = (page: string) => found(page, /^(#+|\|) /gm);
    expect(outline(korean)).toEqual(outline(english));
  });
});

it("every link in the manual leads to a file, and to a heading that is there", () => {
  const broken = PAGES.flatMap((page) =>
    found(page, /\]\((?!https?:)([^)]+)\)/g)
      .filter((link) => {
        const [path, anchor] = link.split("#");
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(inPackage(target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
