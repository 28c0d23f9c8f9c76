import type { Client } from "../client";
import { type Fields, withMetatable } from "../core/lua";
import type { WorldImage } from "../image";
import { ownerOfValues } from "../objects/instance";
import type { Space } from "../space";

interface Entry {
  columns: string[];
  row: string[];
}

const DEFAULT_LOCALE = "ko";
const entriesByImage = withMetatable(new LuaMap<WorldImage, Record<string, Entry | undefined>>(), {
  __mode: "k",
});

function entriesOf(image: WorldImage): Record<string, Entry | undefined> {
  if (entriesByImage.has(image)) return entriesByImage.get(image)!;
  const entries: Record<string, Entry | undefined> = {};
  for (const dataSet of image.dataSets.filter(({ translates }) => translates)) {
    const { columns, rows } = dataSet;
    const keyColumn = math.max(0, columns.indexOf("Key"));
    for (const row of rows) entries[row[keyColumn]] ??= { columns, row };
  }
  entriesByImage.set(image, entries);
  return entries;
}

export function localeOf(space: Space): string {
  return (space as Partial<Client>).options?.locale ?? DEFAULT_LOCALE;
}

/** A language that the row lacks, or leaves empty, gets its `Source`. */
export function translate({ world }: Space, key: string, locale: string): string | undefined {
  const entry = entriesOf(world.catalog.image)[key];
  if (!entry) return undefined;
  const text = entry.row[entry.columns.indexOf(locale)] as string | undefined;
  return text === undefined || text === "" ? entry.row[entry.columns.indexOf("Source")] : text;
}

/** What a label's values put on the screen. */
export function shownText(label: Fields): string {
  const { saved, space } = ownerOfValues(label);
  return saved.IsLocalizationKey ? (translate(space, label.Text, localeOf(space)) ?? label.Text) : label.Text;
}
