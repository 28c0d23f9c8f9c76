import { expect, it } from "vitest";
import { upgradeOf } from "../../src/cards/cards";
import { CARDS } from "../../src/content/cards/index";
import { ENCOUNTERS } from "../../src/content/combat/encounters";
import { PALETTE } from "../../src/content/palette";
import { FIGHT_TEXT } from "../../src/content/text/fight";
import { useBrowser, type Player } from "../support/browser";

const browser = useBrowser();
const MANAGER = '_UserService.UserEntities.Values[1]:GetComponent("script.SlayCombatManager")';

async function makeOneMove(player: Player) {
  const costs = (await player.list("/CardHand/")).filter(({ path }) => path.endsWith("/Cost"));
  const lit = costs.find(({ color }) => color.startsWith(PALETTE.gold));
  await player.click(lit?.path ?? "GravehandFight/EndTurn");
  // With two foes standing, the click has only picked the card up.
  if (await player.isShown("text=Choose an enemy")) await player.click("Foes/Foe1");
  await player.advance(lit === undefined ? 2.5 : 0.6);
}

async function overflowing(player: Player) {
  return (await player.list())
    .filter(({ overflows }) => overflows)
    .map(({ path, text }) => `${path}: ${text}`);
}

it("wins a card fight with real mouse clicks", async () => {
  const player = await browser.open({
    TestMode: "fight",
    TestNode: "militia",
    TestDeck: "bash,strike,strike",
    TestSeed: 1,
    Language: "en",
  });
  await player.advance(1);
  for (let moves = 0; moves < 40 && !(await player.isShown("Result/Verdict")); moves++)
    await makeOneMove(player);
  expect((await player.look("Result/Verdict")).text).toBe("Victory");
  await player.click("Result/Leave");
  await player.waitFor("GravehandTitle/Logo");
});

it("plays a card by dragging a finger to an enemy", async () => {
  const player = await browser.open({
    TestMode: "fight",
    TestNode: "militia",
    TestDeck: "bash",
    phone: true,
  });
  await player.advance(1);
  const [, maxHp] = (await player.look("Foe2/Health/Value")).text.split("/").map(Number);
  await player.drag("CardHand/Card1", "Foes/Foe2");
  await player.advance(0.5);
  expect((await player.look("Foe2/Health/Value")).text).toBe(`${maxHp - 10}/${maxHp}`);
});

async function overflowsOfEveryFight(player: Player) {
  const keys = Object.keys(CARDS).flatMap((id) => [id, upgradeOf(id) ?? id]);
  const encounters = Object.keys(ENCOUNTERS);
  const problems = [];
  for (const [round, encounter] of encounters.entries()) {
    const first = (round * 10) % keys.length;
    // Every card is seen twice: as printed, then with three-figure live numbers.
    const boost = round * 10 < keys.length ? "" : "strength = 100, dexterity = 100, volatile = 20";
    await player.evaluate(`local manager = ${MANAGER}
      manager:StartFight("${encounter}")
      local session = module("server/session").sessionOf(manager)
      local fight = session.exhibition
      fight.hand = { "${keys.slice(first, first + 10).join('", "')}" }
      fight.hero.statuses, fight.corpses = { ${boost} }, 10
      module("server/fight-reports").reportFight(session, fight, {})`);
    await player.advance(0.15);
    await player.hover(round % 2 === 0 ? "Foes/Foe1" : "CardHand/Card1");
    await player.advance(0.03);
    problems.push(...(await overflowing(player)));
  }
  expect(encounters.length * 10).toBeGreaterThanOrEqual(2 * keys.length);
  return problems;
}

// Opening a page is slow, so both languages share one.
it("fits every card and every foe's words in their boxes, in both languages", async () => {
  const player = await browser.open({ TestMode: "fight" });
  for (const language of ["ko", "en"] as const) {
    await player.evaluate(`module("client/kit/preferences").useWorldLanguage("${language}")`, "client");
    expect(await overflowsOfEveryFight(player), language).toEqual([]);
    expect((await player.look("EndTurn/Label")).text).toBe(FIGHT_TEXT.endTurn[language]);
  }
});
