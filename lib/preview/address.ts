// The page's address holds everything needed to start the same session again.
import type { SettingValue, StartRequest } from "../emulator/runtime/scene/format";
import { MAX_PLAYERS, type Manifest, type Setting } from "./manifest";

export interface PageOptions {
  players: number;
  phone: boolean;
  ruids: boolean;
  /** No toolbar. */
  bare: boolean;
  /** Time passes only when a test says so, and the emulator's seed is fixed. */
  stepped: boolean;
  properties: StartRequest["properties"];
}

const SWITCHES = ["phone", "ruids", "bare", "stepped"];

const EXPECTED: Record<Setting["type"], string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
};

/** An address spells a space as `+`, but one that ends a word of a list was typed as a plus: `TestDeck=spade+,rot+`. */
export function queryOf(search: string): URLSearchParams {
  return new URLSearchParams(search.replace(/\+(?=$|&|,|%2C)/gi, "%2B"));
}

/** The reverse of `queryOf`. */
export function searchOf(query: URLSearchParams): string {
  return query.toString().replaceAll("+", "%20");
}

function parseValue(type: Setting["type"], text: string): SettingValue | undefined {
  if (type === "string") return text;
  if (type === "boolean") return text === "true" ? true : text === "false" ? false : undefined;
  const value = text.trim() === "" ? NaN : Number(text);
  return (type === "integer" ? Number.isSafeInteger(value) : Number.isFinite(value)) ? value : undefined;
}

function readProperties(query: URLSearchParams, settings: Setting[]): StartRequest["properties"] {
  const properties: StartRequest["properties"] = {};
  for (const [key, text] of query) {
    if (key === "players" || SWITCHES.includes(key)) continue;
    const setting = settings.find((each) => each.key === key);
    if (!setting) {
      const known = [...settings.map((each) => each.key), "players", ...SWITCHES];
      throw new Error(`The address sets "${key}", which is no setting. Use one of: ${known.join(", ")}.`);
    }
    const value = parseValue(setting.type, text);
    if (value === undefined)
      throw new Error(`The address sets ${key} to "${text}". Give ${EXPECTED[setting.type]}.`);
    properties[setting.logic] = { ...properties[setting.logic], [setting.property]: value };
  }
  return properties;
}

export function readAddress(
  query: URLSearchParams,
  manifest: Pick<Manifest, "players" | "settings">,
): PageOptions {
  const players = Number(query.get("players") ?? manifest.players);
  if (!Number.isInteger(players) || players < 1 || players > MAX_PLAYERS) {
    throw new Error(`The address sets players to "${query.get("players")}". Give 1 to ${MAX_PLAYERS}.`);
  }
  const isOn = (name: string): boolean => query.has(name) && !["0", "false"].includes(query.get(name)!);
  return {
    players,
    phone: isOn("phone"),
    ruids: isOn("ruids"),
    bare: isOn("bare"),
    stepped: isOn("stepped"),
    properties: readProperties(query, manifest.settings),
  };
}
