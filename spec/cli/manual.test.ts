import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { filesBelow } from "../../lib/list-files";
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

it("names every flag and environment variable on the page of commands", () => {
  const sources = ["scripts", "lib", "spec"]
    .flatMap((folder) => filesBelow(inPackage(folder), /\.(ts|js|lua)$/))
    .map((file) => readFileSync(file, "utf8"));
  const names = sources.flatMap((source) =>
    [...source.matchAll(/[oO]ption\(\s*"(--[a-z-]+)|\b(GRAVEHAND_[A-Z_]+)/g)].map(
      ([, flag, variable]) => flag ?? variable,
    ),
  );
  const page = proseOf("docs/commands.md");
  expect(names).toEqual(expect.arrayContaining(["--dry-run", "GRAVEHAND_CACHE"]));
  expect([...new Set(names)].filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

it.each(["cards", "adventure", "survival", "survival-foes", "controls", "ledger"])(
  "keeps code out of the player's guide %s",
  (name) => {
    expect(found(`docs/${name}.md`, /`([^`]+)`/g)).toEqual([]);
  },
);
