import { expect, it } from "vitest";
import { PALETTE } from "../../src/content/palette";
import { GEAR, RARITY_ORDER, SLOTS } from "../../src/content/run/gear";
import { QUESTS } from "../../src/content/run/quests";
import { useBrowser, type Player } from "../support/browser";

const browser = useBrowser();
const SETTLE_SECONDS = 0.45;
const SESSION = '_UserService.UserEntities.Values[1]:GetComponent("script.GravehandLink").Session';

async function press(player: Player, ...targets: string[]) {
  for (const target of targets) {
    await player.click(target);
    await player.advance(SETTLE_SECONDS);
  }
}

/** Changes `run` on the server, and shows the result. */
async function arrange(player: Player, lua: string) {
  await player.evaluate(`local session = ${SESSION}
    local run = session.profile.run
    ${lua}
    module("server/run-driver").presentRun(session)`);
  await player.advance(SETTLE_SECONDS);
}

async function leaveChoices(player: Player) {
  while (await player.isShown("Choice/Heading")) {
    const buttons = (await player.list("/Choice/Footer/")).filter(({ path }) => path.endsWith("/Label"));
    await press(player, buttons.at(-1)!.path);
  }
}

async function travelToFight(player: Player) {
  while (await player.isShown("Map/Heading")) {
    const glow = (await player.list("/Map/Nodes/")).find(({ path }) => path.endsWith("/Glow"));
    await press(player, glow!.path.replace(/\/Glow$/, ""));
    await leaveChoices(player);
  }
  await player.waitFor("GravehandFight/EndTurn", 1);
}

async function fightUntil(player: Player, page: string, playsCards: boolean) {
  for (let moves = 0; moves < 40 && !(await player.isShown(page)); moves++) {
    const costs = (await player.list("/CardHand/")).filter(({ path }) => path.endsWith("/Cost"));
    const lit = playsCards ? costs.find(({ color }) => color.startsWith(PALETTE.gold)) : undefined;
    if (await player.isShown("GravehandFight/EndTurn"))
      await player.click(lit?.path ?? "GravehandFight/EndTurn");
    if (await player.isShown("text=적을 고르세요")) await player.click((await player.list("/Foes/"))[0].path);
    await player.advance(lit === undefined ? 2 : 0.6);
  }
  // The page that follows a fight waits out its last clicks.
  await player.advance(1);
}

it("plays from the title through a fight, a reward, a death, the revival and the receipt", async () => {
  const player = await browser.open({});
  await player.advance(1.5);
  await press(player, "GravehandTitle/Adventure", "Sheet1/Actions/Action1");
  await press(player, "Shop/Footer/Action1", "Dialog/Sheets/Sheet1/Actions/Action1", "text=상점으로");
  await press(player, "Shop/Footer/Action5");
  await travelToFight(player);
  await fightUntil(player, "Choice/Heading", true);
  expect((await player.look("Choice/Heading")).text).toBe("전리품");
  await press(player, "Choice/Sheets/Sheet1/Actions/Action1");
  expect((await player.look("TopBar/Deck/Label")).text).toBe("덱 12");
  await leaveChoices(player);

  // Standing still from full HP would take twenty turns.
  await arrange(player, 'module("run/shortcut").takeShortcut(run, { node = "fight" }) run.fight.hero.hp = 3');
  await player.waitFor("GravehandFight/EndTurn", 1);
  await fightUntil(player, "Death/Panel/Heading", false);
  expect((await player.look("Death/Panel/Lost")).text).toBe("장비 상실: 3개");
  const gold = Number((await player.look("Death/Panel/Gold")).text.replace(/\D/g, ""));

  await press(player, "text=부활하기");
  expect((await player.look("Receipt/Heading")).text).toBe("부활 · 마을 · 까마귀골");
  expect((await player.look("Receipt/Panel/Total/Value")).text).toBe("50");
  expect((await player.look("Receipt/Panel/Remaining/Value")).text).toBe(`${gold - 50}`);
  await press(player, "text=상점으로");
  expect((await player.look("TopBar/Hp/Value")).text).toBe("HP 101/101");
  expect(await player.isShown("text=청산 · +45")).toBe(true);
});

it.each(["ko", "en"])(
  "fits the longest words of every page in their boxes, on a phone, in %s",
  async (Language) => {
    const player = await browser.open({ TestMode: "adventure", TestGold: 1234567, Language, phone: true });
    const problems = new Set<string>();
    const inspect = async () => {
      for (const { overflows, path, text } of await player.list("/ui/Gravehand"))
        if (overflows) problems.add(`${path}: ${text}`);
    };
    const visit = async (lua: string) => {
      await arrange(player, lua);
      await inspect();
    };
    const goTo = (node: string) =>
      `run.shop = nil module("run/shortcut").takeShortcut(run, { node = "${node}" })`;
    const dress = SLOTS.map((slot) => `run.worn.${slot} = "${slot}-uncommon-1"`).join(" ");

    await player.advance(1);
    await visit(`run.xp = 60000 run.passives = { "charm" } ${dress}`);
    for (const target of ["Sheet1/Actions/Action1", "TopBar/Map", "TopBar/Gear", "TopBar/Menu"]) {
      await press(player, target);
      await inspect();
    }
    for (const id of Object.keys(QUESTS))
      await visit(`run.quest = { id = "${id}", progress = 1, startFloor = 0 }  ${goTo("quest")}`);
    await visit(goTo("rest"));
    for (const slot of SLOTS) {
      const pieces = RARITY_ORDER.filter((rarity) => rarity === "rare" || rarity in GEAR[slot].triggers);
      const prizes = pieces.map((rarity) => `{ kind = "gear", id = "${slot}-${rarity}-99" }`).join(", ");
      await visit(`run.phase = "reward"
      run.reward = { gold = 79200, xp = 300, levelsGained = 1, choices = { { prizes = { ${prizes} }, taken = false } } }`);
    }
    const cause = '{ battle = "fight", foe = "standardBearer", attack = "poison" }';
    await visit(`run.reward = nil module("run/death").die(run, "boss", ${cause})`);
    await press(player, "Death/Panel/Actions/Action1");
    await inspect();
    await visit(`run.mode = "hardcore" module("run/death").die(run, "boss", ${cause})`);
    expect([...problems]).toEqual([]);
  },
);
