import { expect, it } from "vitest";
import { fillShape } from "../../../lib/preview/page/draw/fill-shape";

const PROBES = { topLeft: [0.2, 0.7], topRight: [0.7, 0.8], bottomRight: [0.8, 0.3], bottomLeft: [0.3, 0.2] };

function covers(polygon: number[][], [x, y]: number[]) {
  const crossings = polygon.filter(([x1, y1], index) => {
    const [x2, y2] = polygon.at(index - 1)!;
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

it.each([
  ["half from the left", 0, 0, true, 0.5, ["topLeft", "bottomLeft"]],
  ["half from the right", 0, 1, true, 0.5, ["topRight", "bottomRight"]],
  ["half from the bottom", 1, 0, true, 0.5, ["bottomRight", "bottomLeft"]],
  ["half a corner's sweep", 2, 0, true, 0.5, ["topLeft", "topRight"]],
  ["half an edge's sweep", 3, 0, true, 0.5, ["topLeft", "bottomLeft"]],
  ["a quarter turn from the top", 4, 2, true, 0.25, ["topRight"]],
  ["a quarter turn back from the top", 4, 2, false, 0.25, ["topLeft"]],
  ["three quarters from the bottom", 4, 0, true, 0.75, ["topLeft", "topRight", "bottomLeft"]],
  ["nothing for a negative amount", 4, 0, true, -1, []],
])("fills %s", (_name, fillMethod, fillOrigin, fillClockwise, fillAmount, covered) => {
  const polygon = fillShape({ fillMethod, fillOrigin, fillClockwise, fillAmount });
  expect(Object.entries(PROBES).flatMap(([name, point]) => (covers(polygon, point) ? [name] : []))).toEqual(
    covered,
  );
});
