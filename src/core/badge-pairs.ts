import { namesIn } from "./text";

export interface BadgePair {
  deed: string;
  badge: string;
}

/** Reads the setting Badges, as in "firstRun=AB12, dawn=CD34". A pair without its "=" has an empty badge. */
export function badgePairs(setting: string): BadgePair[] {
  return namesIn(setting).map((pair) => {
    const [deed, badge = ""] = pair.split("=");
    return { deed: deed.trim(), badge: badge.trim() };
  });
}
