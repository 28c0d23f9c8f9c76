// What a player changes of their profile outside any run.
import { buyMeta } from "../arena/coins";
import { META_UPGRADES } from "../content/arena/meta-upgrades";
import { LANGUAGES } from "../content/languages";
import { isIdIn } from "../core/records";
import type { Arguments, Refusal } from "../run/commands";
import type { Session } from "./session";

/** With no language, the creator's setting holds. */
export function changeSettings(session: Session, { language, sound, hints }: Arguments): Refusal | undefined {
  if (session.profile === undefined) return "notNow";
  if (language !== undefined && !isIdIn(LANGUAGES, language)) return "noSuchThing";
  if (typeof sound !== "boolean" || typeof hints !== "boolean") return "unknownCommand";
  session.profile.settings = { language, sound, hints };
  session.profileChanged(true);
  return undefined;
}

export function buyMetaRank(session: Session, { id, rank }: Arguments): Refusal | undefined {
  const { profile } = session;
  if (!isIdIn(META_UPGRADES, id)) return "noSuchThing";
  if (profile === undefined || rank !== (profile.meta[id] ?? 0) + 1 || !buyMeta(profile, id)) return "notNow";
  session.profileChanged(true);
  return undefined;
}
