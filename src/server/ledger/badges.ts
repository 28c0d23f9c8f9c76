import type { WorldSettings } from "../../content/settings";
import { badgePairs } from "../../core/badge-pairs";
import { openLedger, readLedger } from "../../profile/ledger/ledger";
import type { Profile } from "../../profile/profile";
import { inBackground } from "../saving/background";
import type { Session } from "../session";

declare const _Gravehand: Logic & WorldSettings;

/** Awards the creator's badges for deeds, old ones too. One that fails is tried again on the next visit. */
export function awardBadges(session: Session, profile: Profile): void {
  const offered = badgePairs(_Gravehand.Badges).filter(({ badge }) => badge !== "");
  if (offered.length === 0 || profile.isTest === true) return;
  const asked: string[] = [];
  const award = (badge: string): void => {
    const { userId } = session;
    if (!_BadgeService.AwardBadgeAndWait(userId, badge) && !_BadgeService.UserHasBadgeAndWait(userId, badge))
      return log_warning(`Gravehand: user ${userId} was not given the badge "${badge}". Is it released?`);
    if (session.hasLeft) return;
    openLedger(profile).badges.push(badge);
    session.profileChanged(false);
  };
  const awardWhatIsDue = (): void => {
    const { deeds, badges } = readLedger(profile);
    for (const { deed, badge } of offered) {
      if (!deeds.includes(deed) || badges.includes(badge) || asked.includes(badge)) continue;
      asked.push(badge);
      inBackground(() => award(badge));
    }
  };
  session.whenChanged(() => awardWhatIsDue());
  awardWhatIsDue();
}
