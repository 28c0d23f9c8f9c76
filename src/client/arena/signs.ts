import type { Point } from "../../arena/cues";
import type { Site } from "../../arena/actors";
import type { Arena, OmenCircle } from "../../arena/state";
import { landmarkAt } from "../../arena/world/landmark";
import { isAltarSated } from "../../arena/world/landmark-rules";
import { OMEN_RULES, OMENS, PRIZES } from "../../content/arena/omens";
import { PALETTE } from "../../content/palette";
import { OPPONENT_TEXT } from "../../content/text/opponents";
import { colored } from "../kit/colors";
import { Rows } from "../kit/controls";
import { tr } from "../kit/preferences";
import type { Widget } from "../kit/widget";
import { ruleText } from "../start/rule-text";
import { isInSight } from "./world/view";
import type { View } from "./world/view";

interface Sign extends Point {
  words: string;
}

/** World units from a landmark's centre down to its sign. */
const UNDER_LANDMARK = 1.2;

export function prizeText(omen: string): string {
  const { kind, amount } = OMENS[omen].prize;
  return tr(OPPONENT_TEXT.prize, { prize: tr(PRIZES[kind], { amount }) });
}

function circleSign({ x, y, omen }: OmenCircle): Sign {
  const { name, text, hosts } = OMENS[omen];
  const lines = [
    colored(tr(name), PALETTE.soul),
    tr(text, { count: hosts[0].count }),
    colored(prizeText(omen), PALETTE.gold),
  ];
  return { x, y: y - OMEN_RULES.circles.radius, words: lines.join("\n") };
}

/** Its rule is spelled out in the first wave, and for a hero who stands there. */
function siteSign(arena: Arena, { x, y, landmark, offered }: Site): Sign {
  const { offering: price, mostRaised } = landmark;
  const name = tr(landmark.name);
  const lines = [
    colored(
      price === undefined ? name : tr(OPPONENT_TEXT.offered, { name, count: offered, price }),
      PALETTE.soul,
    ),
  ];
  if (price !== undefined && isAltarSated(arena))
    lines.push(tr(OPPONENT_TEXT.altarSated, { most: mostRaised ?? 1 }));
  else if (arena.wave.number === 1 || landmarkAt(arena, arena.hero) !== undefined)
    lines.push(ruleText(landmark));
  return { x, y: y - UNDER_LANDMARK, words: lines.join("\n") };
}

/** Words that hang under places in the world. The circles' hide the landmark's, which could lie over them. */
export class Signs {
  private readonly rows: Rows<Widget>;
  private signs: Sign[] = [];
  private writtenAt?: number;

  constructor(template: Widget) {
    this.rows = new Rows(template);
  }

  draw(arena: Arena, view: View): void {
    if (this.writtenAt !== arena.tick) this.write(arena, view);
    this.rows.draw(this.signs, (row, { x, y, words }) =>
      row.text(words).move((x - view.x) * view.canvasPerUnit, (y - view.y) * view.canvasPerUnit),
    );
  }

  clear(): void {
    this.writtenAt = undefined;
  }

  private write(arena: Arena, view: View): void {
    const { circles, site } = arena;
    const showsSite = circles.length === 0 && site !== undefined && isInSight(view, site.x, site.y, 0);
    this.writtenAt = arena.tick;
    this.signs = showsSite ? [siteSign(arena, site)] : circles.map((circle) => circleSign(circle));
  }
}
