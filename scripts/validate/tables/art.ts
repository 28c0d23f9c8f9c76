import { CATEGORY_COLORS, HAZARD_COLORS, HP_COLORS } from "../../../src/content/arena/looks";
import { ART } from "../../../src/content/art";
import { LIBRARY } from "../../../src/content/art-library/index";
import { FOE_NAMES, MINION_NAMES } from "../../../src/content/bestiary";
import { FOE_LOOKS } from "../../../src/content/foe-looks";
import { MODELS } from "../../../src/content/models";
import { PALETTE } from "../../../src/content/palette";
import { MODELS as GENERATED_MODELS } from "../../../ui/layouts/models";

const RUID = /^[0-9a-f]{32}$/;
const COLOR = /^#[0-9a-f]{6}$/i;

export function failing<Row>(
  tables: Record<string, Record<string, Row>>,
  problemOf: (row: Row, id: string) => string | false,
): string[] {
  return Object.entries(tables).flatMap(([name, table]) =>
    Object.entries(table).flatMap(([id, row]) => {
      const problem = problemOf(row, id);
      return problem ? [`${name}.${id}: ${problem}`] : [];
    }),
  );
}

export function ruidProblem(ruid: string): string | false {
  return !RUID.test(ruid) && `"${ruid}" is not a RUID. Copy its 32 hex digits from Maker.`;
}

export function colorProblem(color: string): string | false {
  return !COLOR.test(color) && `"${color}" is not a colour. Write it as #rrggbb.`;
}

function firstOf(values: string[], problemOf: (value: string) => string | false): string | false {
  return values.map(problemOf).find(Boolean) ?? false;
}

export function problems(): string[] {
  const modelIds = GENERATED_MODELS.map(({ name }) => name.toLowerCase());
  return [
    ...failing({ ART }, ({ ruid }) => ruidProblem(ruid)),
    ...failing(
      { ART },
      ({ width, height }) => !(width > 0 && height > 0) && "its width and height must be over 0.",
    ),
    ...failing({ ART }, ({ makeshift }) =>
      firstOf(
        [makeshift?.tint ?? [], makeshift?.shapes?.map(({ color }) => color) ?? []].flat(),
        colorProblem,
      ),
    ),
    ...failing({ LIBRARY }, ({ ruid, clips }) => firstOf([ruid, ...Object.values(clips ?? {})], ruidProblem)),
    ...failing(
      { MINION_NAMES, FOE_NAMES },
      (_, id) => !(id in ART || id in FOE_LOOKS) && `it has no picture. Add the row "${id}" to ART.`,
    ),
    ...failing({ FOE_LOOKS }, ({ art, tint }) =>
      art in ART ? colorProblem(tint) : `"${art}" is no picture. Name a row of ART.`,
    ),
    ...failing({ PALETTE, CATEGORY_COLORS, HAZARD_COLORS, HP_COLORS }, colorProblem),
    ...failing(
      { MODELS },
      (id) => !modelIds.includes(id) && `"${id}" is no model of ours. Use one of: ${modelIds.join(", ")}.`,
    ),
  ];
}
