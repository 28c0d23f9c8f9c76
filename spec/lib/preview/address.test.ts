import { expect, it } from "vitest";
import { readWorldFiles } from "../../../lib/emulator/host/world-files";
import { queryOf, readAddress, searchOf } from "../../../lib/preview/address";
import { readSettings } from "../../../lib/preview/settings";
import { sampleWorld } from "../../support/sample-world";

const settings = (mainLogic = "Sample") => readSettings(readWorldFiles(sampleWorld()), mainLogic);
const read = (query: string) => readAddress(queryOf(query), { players: 1, settings: settings() });

it("offers the properties that Maker's inspector shows", () => {
  expect(settings()).toMatchObject([
    { key: "Greeting", type: "string", initial: "안녕", description: "What the sign says." },
    { key: "Dots", type: "integer", initial: 1 },
  ]);
});

it("names the properties of other Logics in full", () => {
  expect(settings("Other").map(({ key }) => key)).toEqual(["Sample.Greeting", "Sample.Dots"]);
});

it("reads typed settings and the page's switches", () => {
  expect(read("Dots=3&Greeting=7&phone&ruids=0&players=2")).toMatchObject({
    properties: { Sample: { Dots: 3, Greeting: "7" } },
    phone: true,
    ruids: false,
    players: 2,
  });
});

it("keeps the plus of an upgraded card, and a space between words", () => {
  expect(read("Greeting=spade+,rot+%2Cbash+&Dots=1").properties.Sample.Greeting).toBe("spade+,rot+,bash+");
  expect(read("Greeting=good+night+").properties.Sample.Greeting).toBe("good night+");
  expect(read(searchOf(new URLSearchParams({ Greeting: "a ,b+ " }))).properties.Sample.Greeting).toBe(
    "a ,b+ ",
  );
});

it.each([
  ["Dots=1.5", 'sets Dots to "1.5". Give a whole number.'],
  ["Dots=", "Give a whole number."],
  ["Dot=1", '"Dot", which is no setting. Use one of: Greeting, Dots'],
  ["players=17", "Give 1 to 16."],
])("refuses ?%s", (query, message) => {
  expect(() => read(query)).toThrow(message);
});
