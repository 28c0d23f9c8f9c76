import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import { PASSIVES } from "../../content/passives";
import { DEATH_TEXT } from "../../content/text/adventure";
import { PLACE_NAMES } from "../../content/text/run";
import { withThousands } from "../../core/text";
import { namesOfCause } from "../../run/causes";
import { titleOf } from "../../run/levels";
import type { Cause, Death } from "../../run/state";
import type { RunView } from "../../run/view";
import { centredOffset, Rows } from "../kit/controls";
import { easeOut, mix } from "../kit/motion";
import { foeArt } from "../kit/foe-look";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { ActionButtons, commandAction, onward } from "./actions";
import { describeGear } from "./describe";
import type { PageHost, Page } from "./page";
import { fit } from "./labels";
import { woundsText } from "./standing";

type Panel = Ui["Adventure"]["Death"]["Panel"];

const PIECE_PITCH = 86;
const NOTE_Y = { alone: -110, underPieces: -154 };
const HEADING_SECONDS = 1.2;

export function rankText(level: number): string {
  return tr(DEATH_TEXT.rank, { level, title: tr(titleOf(level)) });
}

export function causeText(cause: Cause): string {
  const { killer, attack } = namesOfCause(cause);
  return tr(DEATH_TEXT.cause, { killer: tr(killer), attack: tr(attack) });
}

export function killerArt({ foe }: Cause): Art {
  return foe === undefined ? ART.skull : foeArt(foe);
}

export class DeathPage implements Page {
  private readonly panel: Panel;
  private readonly pieces: Rows<Panel["Pieces"]["Piece"]>;
  private readonly buttons: ActionButtons;

  constructor(
    root: Ui["Adventure"]["Death"],
    private readonly host: PageHost,
  ) {
    this.panel = root.Panel;
    this.pieces = new Rows(this.panel.Pieces.Piece);
    this.buttons = new ActionButtons(this.panel.Actions);
  }

  draw({ death, hero, wounds }: RunView): void {
    const { panel } = this;
    const { cause, lost, kept, place } = death as Death;
    const saved = kept.map(({ gear, by }) =>
      tr(DEATH_TEXT.kept, { ward: tr(PASSIVES[by].name), name: describeGear(gear).name }),
    );
    panel.Heading.text(tr(DEATH_TEXT.heading));
    panel.Rank.text(rankText(hero.level));
    panel.Killer.image(killerArt(cause));
    fit(panel.Cause, causeText(cause), 32);
    panel.Lost.text(tr(DEATH_TEXT.lost, { count: lost.length }));
    this.pieces.draw(lost, (piece, gear, index) => {
      const { icon, color } = describeGear(gear);
      piece
        .move(centredOffset(index, lost.length, PIECE_PITCH), 0)
        .tint(color)
        .Icon.image(icon);
    });
    const woreNothing = lost.length + kept.length === 0;
    const note = fit(panel.Kept, woreNothing ? tr(DEATH_TEXT.woreNothing) : saved.join(" · "), 26);
    note.move(0, lost.length === 0 ? NOTE_Y.alone : NOTE_Y.underPieces);
    panel.Gold.text(tr(DEATH_TEXT.gold, { gold: withThousands(hero.gold) }));
    fit(panel.Place, tr(DEATH_TEXT.place, { place: tr(PLACE_NAMES[place]) }), 26);
    fit(panel.Wounds, wounds === undefined ? "" : woundsText(wounds), 26);
    this.buttons.drawRow([onward(commandAction(this.host, tr(DEATH_TEXT.revive), { kind: "revive" }))]);
  }

  animate(seconds: number): void {
    this.panel.Heading.scale(mix(0.7, 1, easeOut(Math.min(1, seconds / HEADING_SECONDS))));
  }
}
