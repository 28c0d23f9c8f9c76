import { ENCOUNTERS } from "../../content/combat/encounters";
import type { MusicId } from "../../content/sounds";
import { arenaFeed } from "../arena/feed";
import { latest } from "../link/inbox";
import { screenOfPlay } from "../route";
import type { ScreenId } from "../route";

const ACT_MUSIC: MusicId[] = ["act1", "act2", "act3"];

/** A creator's further acts share the last one's. */
function musicOfAct(act: number): MusicId {
  return ACT_MUSIC[Math.min(act, ACT_MUSIC.length) - 1] ?? "act1";
}

export function musicOf(screen: ScreenId | undefined): MusicId {
  if (screen === "settings") return musicOf(screenOfPlay());
  const fight = latest("fight");
  if (screen === "fight" && fight !== undefined) {
    const { kind, act } = ENCOUNTERS[fight.view.encounter];
    if (kind === "boss") return "boss";
    if (fight.isExhibition === true) return musicOfAct(act);
  }
  if (screen === "fight" || screen === "adventure") return musicOfAct(latest("run")?.act ?? 1);
  if (screen === "arena") return arenaFeed.pilot?.arena.boss === undefined ? "arena" : "arenaBoss";
  return "title";
}
