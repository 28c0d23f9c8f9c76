/** Matches a workspace's `.sprite` files to the rows of ART. */
import { closest } from "fastest-levenshtein";
import type { SpriteFile } from "../../lib/workspace/sprites";
import type { ImportedPicture } from "../../lib/workspace/sync/manifest";
import type { Drawings } from "./exports";
import { drawingOf, PREFIX, type Source } from "./sources";

export interface Imports {
  /** Of the pictures to use, by id. */
  ruids: Record<string, string>;
  /** For the manifest. */
  record: Record<string, ImportedPicture>;
  /** Ids. */
  missing: string[];
  changed: string[];
  overridden: string[];
  /** A line for each file that is not as it should be. */
  oddities: string[];
}

/** What Maker or Windows may add to a name that is taken: `gh_zombie_1`, `gh_zombie (2)`, `gh_zombie - Copy`. */
const COPY_MARK = /(\.png)?([ _-]\d+| ?\(\d+\)| - (copy|복사본).*)?$/;

class Matcher {
  readonly oddities: string[] = [];
  private readonly idsByName: Map<string, string>;
  private readonly idsByRuid: Map<string, string>;

  constructor(sources: Source[], known: Imports["record"]) {
    this.idsByName = new Map(sources.map(({ id }) => [`${PREFIX}${id}`.toLowerCase(), id]));
    this.idsByRuid = new Map(Object.entries(known).map(([id, { ruid }]) => [ruid, id]));
  }

  /** The sound files of each id. */
  group(sprites: SpriteFile[]): Map<string, SpriteFile[]> {
    const groups = new Map<string, SpriteFile[]>();
    for (const sprite of sprites) {
      const id = this.idOf(sprite);
      if (id === undefined) this.noteStranger(sprite);
      else if (sprite.flaw)
        this.oddities.push(
          `${sprite.path} is left out, because ${sprite.flaw}. Import ${PREFIX}${id}.png again.`,
        );
      else groups.set(id, [...(groups.get(id) ?? []), sprite]);
    }
    return groups;
  }

  /** Importing a picture again is the likeliest way to have two, so the later upload wins. */
  choose(id: string, files: SpriteFile[]): SpriteFile {
    const name = `${PREFIX}${id}`;
    const isExact = ({ names }: SpriteFile): boolean => names.every((each) => each === name);
    const [chosen, ...others] = files.toSorted(
      (a, b) => Number(b.uploadedAt - a.uploadedAt) || Number(isExact(b)) - Number(isExact(a)),
    );
    if (others.length > 0)
      this.oddities.push(
        `${name} is there ${files.length} times. ${chosen.path} is used; delete ${others.map(({ path }) => path).join(" and ")} in Maker.`,
      );
    else if (!isExact(chosen))
      this.oddities.push(
        `${chosen.path} is a renamed ${name}, and is used as that. Give it its name back in Maker.`,
      );
    return chosen;
  }

  private idOf({ names, ruid }: SpriteFile): string | undefined {
    const exact = names.map((name) => name.toLowerCase());
    const loose = exact.map((name) => name.replace(COPY_MARK, ""));
    const named = [...exact, ...loose].map((name) => this.idsByName.get(name)).find(Boolean);
    return named ?? this.idsByRuid.get(ruid ?? "");
  }

  private noteStranger({ path, names }: SpriteFile): void {
    const name = names.map((each) => each.toLowerCase()).find((each) => each.startsWith(PREFIX));
    if (name === undefined) return;
    const nearest = this.idsByName.get(closest(name, [...this.idsByName.keys()]));
    this.oddities.push(
      `${path} is left out, because no picture has its name. The nearest is ${PREFIX}${nearest}.`,
    );
  }
}

/** `known` is the manifest's record. An upload that it lacks is taken to hold what was last `exported`. */
export function matchImports(
  sources: Source[],
  sprites: SpriteFile[],
  known: Imports["record"] = {},
  exported: Drawings = {},
): Imports {
  const matcher = new Matcher(sources, known);
  const groups = matcher.group(sprites);
  const { oddities } = matcher;
  const imports: Imports = { ruids: {}, record: {}, missing: [], changed: [], overridden: [], oddities };
  for (const { id, file, isOverridden } of sources) {
    const files = groups.get(id);
    if (isOverridden && (file || files)) imports.overridden.push(id);
    else if (file && !files) imports.missing.push(id);
    if (!files) continue;
    const { ruid = "", upload } = matcher.choose(id, files);
    const present = file ? drawingOf(file) : "";
    const isKnown = known[id]?.ruid === ruid && known[id].upload === upload;
    const drawing = isKnown ? known[id].drawing : (exported[id] ?? present);
    imports.record[id] = { ruid, upload, drawing };
    if (isOverridden) continue;
    imports.ruids[id] = ruid;
    if (file && drawing !== present) imports.changed.push(id);
  }
  return imports;
}
