// What a player changes of their profile outside any run.
import { buyMeta } from "../arena/coins";
import { META_UPGRADES } from "../content/arena/meta-upgrades";
import { isIdIn } from "../core/records";
import type { Arguments, Refusal } from "../run/commands";
import type { Session } from "./session";

export function buyMetaRank(session: Session, { id, rank }: Arguments): Refusal | undefined {
  const { profile } = session;
  if (!isIdIn(META_UPGRADES, id)) return "noSuchThing";
  if (profile === undefined || rank !== (profile.meta[id] ?? 0) + 1 || !buyMeta(profile, id)) return "notNow";
  session.profileChanged(true);
  return undefined;
}
