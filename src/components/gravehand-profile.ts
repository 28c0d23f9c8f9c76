import type { ProfileView, Settings } from "../core/profile-view";
import { addScreen } from "../client/kit/director";
import { subscribe } from "../client/kit/inbox";
import { useSettings } from "../client/kit/preferences";
import { SaveStatusView } from "../client/title/save-status";
import { TitleScreen } from "../client/title/title-screen";
import type { Gravehand } from "./gravehand";
import type { GravehandSaves } from "./gravehand-saves";
import { isLocalPlayers } from "./local-player";
import { sessionOf } from "../server/session";

declare const _Gravehand: Gravehand;
declare const _GravehandSaves: GravehandSaves;

/** Keeps one player's profile: coins, meta upgrades, settings and the run in progress. */
export class GravehandProfile extends Component {
  @HideFromInspector StatusView: SaveStatusView | undefined = undefined;

  OnBeginPlay(): void {
    if (this.IsServer()) {
      _GravehandSaves.Enter(sessionOf(this));
    } else if (isLocalPlayers(this)) {
      subscribe<ProfileView>("profile", (view) => {
        if (view !== undefined) useSettings(view.settings);
      });
      const saveSettings = ({ language, sound, hints }: Settings): void =>
        this.SetSettings(language ?? "", sound, hints);
      addScreen("title", new TitleScreen(saveSettings, _Gravehand.AutoStart));
      this.StatusView = new SaveStatusView();
    }
  }

  @ExecSpace("ClientOnly")
  OnUpdate(delta: number): void {
    this.StatusView?.update(delta);
  }

  /** An empty language leaves the choice to the creator's setting. */
  @ExecSpace("Server")
  SetSettings(language: string, sound: boolean, hints: boolean): void {
    const session = sessionOf(this);
    if (!session.admits(senderUserId, "SetSettings") || session.profile === undefined) return;
    if (language !== "" && language !== "ko" && language !== "en") return;
    if (typeof sound !== "boolean" || typeof hints !== "boolean") return;
    session.profile.settings = { language: language === "" ? undefined : language, sound, hints };
    session.profileChanged(true);
  }
}
