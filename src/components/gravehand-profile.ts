import { encode } from "../core/codec";
import type { ProfileView, Settings } from "../core/profile-view";
import { newProfile, viewOfProfile } from "../profile/profile";
import { addScreen } from "../screens/kit/director";
import { subscribe } from "../screens/kit/inbox";
import { useSettings } from "../screens/kit/preferences";
import { TitleScreen } from "../screens/title/title-screen";
import type { Gravehand } from "./gravehand";
import { isLocalPlayers } from "./local-player";
import { sessionOf } from "./server/session";

declare const _Gravehand: Gravehand;

/** Keeps one player's profile: coins, meta upgrades, settings and the run in progress. */
export class GravehandProfile extends Component {
  @HideFromInspector PublishedView: string = "";

  OnBeginPlay(): void {
    if (this.IsServer()) {
      sessionOf(this).becomeReady(newProfile());
      this.NoteChange(false);
    } else if (isLocalPlayers(this)) {
      subscribe<ProfileView>("profile", (view) => {
        if (view !== undefined) useSettings(view.settings);
      });
      const saveSettings = ({ language, sound, hints }: Settings): void =>
        this.SetSettings(language ?? "", sound, hints);
      addScreen("title", new TitleScreen(saveSettings, _Gravehand.AutoStart));
    }
  }

  @ExecSpace("ServerOnly")
  NoteChange(_isCheckpoint: boolean): void {
    const session = sessionOf(this);
    if (session.profile === undefined) return;
    const view = viewOfProfile(session.profile);
    const text = encode(view);
    if (text === this.PublishedView) return;
    this.PublishedView = text;
    session.publish("profile", view);
  }

  /** An empty language leaves the choice to the creator's setting. */
  @ExecSpace("Server")
  SetSettings(language: string, sound: boolean, hints: boolean): void {
    const session = sessionOf(this);
    if (!session.admits(senderUserId, "SetSettings") || session.profile === undefined) return;
    if (language !== "" && language !== "ko" && language !== "en") return;
    if (typeof sound !== "boolean" || typeof hints !== "boolean") return;
    session.profile.settings = { language: language === "" ? undefined : language, sound, hints };
    session.profileChanged(false);
  }
}
