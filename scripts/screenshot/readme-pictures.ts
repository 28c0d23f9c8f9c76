import type { Step } from "../../lib/preview/driver/steps";
import { enterArena, playUntil } from "./arena-play";

const DECK = "shambler,boneBow+,miasma,corpseBurst,cataclysm,rot";

/** A first turn, with the corpses of a later one. */
const DEAL_A_GOOD_HAND = `
  local session = _UserService.UserEntities.Values[1]:GetComponent("script.GravehandLink").Session
  local fight = session.exhibition
  fight.corpses, fight.hand, fight.draw = 8, { "shambler", "boneBow+", "rot" }, { "miasma", "corpseBurst", "cataclysm" }
  module("server/fight-reports").reportFight(session, fight, {})`;

/** A test start is never saved, so the meta shop's upgrades have to be handed out. */
const BUY_ALL_UPGRADES = `
  local profile = _UserService.UserEntities.Values[1]:GetComponent("script.GravehandLink").Session.profile
  for id, upgrade in pairs(module("content/arena/meta-upgrades").META_UPGRADES) do
    profile.meta[id] = upgrade.topRank
  end`;

/** The settings and steps of each picture. The toolbar stays in, as it says which look this is. */
export const README_PICTURES: Record<string, (string | Step)[]> = {
  "docs/pictures/fight.png": [
    "bare=0",
    "TestMode=fight",
    "TestSeed=1",
    "TestNode=alarm",
    `TestDeck=${DECK}`,
    "wait:2",
    `server:${DEAL_A_GOOD_HAND}`,
    "wait:1",
    ...["1", "1", "1", "2"].flatMap((key) => [`press:${key}`, "wait:1"]),
    "click:GravehandFight/EndTurn",
    "wait:6",
    "hover:text=대재앙",
    "wait:0.5",
  ],
  "docs/pictures/survival.png": [
    "bare=0",
    "TestMode=survival",
    "TestSeed=4",
    "TestWave=5",
    "wait:0.5",
    `server:${BUY_ALL_UPGRADES}`,
    (player) => enterArena(player, "Staff"),
    (player) =>
      playUntil(player, ({ minions, crowd, telegraphs }) => minions >= 4 && crowd >= 8 && telegraphs > 0),
  ],
  "docs/pictures/map.png": [
    "bare=0",
    "TestMode=adventure",
    "TestSeed=1",
    "wait:1",
    "click:Sheet1/Actions/Action1",
    "wait:1",
    "click:text=지도로",
    "wait:10",
  ],
};
