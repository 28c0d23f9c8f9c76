import { countMinions, refineCost, refineRefusal, refineSeconds } from "../../arena/legion/refine";
import type { Arena } from "../../arena/state";
import { REFUSALS } from "../../content/arena/messages";
import { RECIPES } from "../../content/arena/recipes";
import type { Recipe } from "../../content/arena/recipes";
import { ART } from "../../content/art";
import { MINION_NAMES } from "../../content/bestiary";
import type { MinionId } from "../../content/bestiary";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { CHOICES, keyName } from "../input/bindings";
import { addButton } from "../input/targets";
import { colored } from "../kit/colors";
import { Rows } from "../kit/controls";
import { dismissNotice } from "../kit/notices";
import { isPhone } from "../kit/engine-versions";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";

type Row = Ui["Arena"]["Hud"]["Recipes"]["Recipe"];

const ROW_HEIGHT = 100;

export function canRefine(arena: Arena): boolean {
  return arena.legion.roster.some((id) => refineRefusal(arena, id) === undefined);
}

/** "Wraith 1/2", each kind green once there are enough of it. */
function ingredientsOf(arena: Arena, { from }: Recipe): string {
  return from
    .filter((id, place) => from.indexOf(id) === place)
    .map((id) => {
      const needed = from.filter((other) => other === id).length;
      const held = Math.min(needed, countMinions(arena, id));
      return colored(
        `${tr(MINION_NAMES[id])} ${held}/${needed}`,
        held < needed ? PALETTE.muted : PALETTE.soul,
      );
    })
    .join(" + ");
}

function drawRecipe(row: Row, id: MinionId, place: number, arena: Arena): void {
  const recipe = RECIPES[id]!;
  const refusal = refineRefusal(arena, id);
  const isReady = refusal === undefined;
  row.tint(isReady ? PALETTE.soul : PALETTE.line);
  row.Face.tint(isReady ? PALETTE.moss : PALETTE.panel);
  row.Portrait.image(ART[id]);
  row.Name.text(
    `${isPhone() || place >= CHOICES.length ? "" : `${keyName(CHOICES[place])}. `}${tr(MINION_NAMES[id])}`,
  );
  row.From.text(ingredientsOf(arena, recipe));
  row.Cost.text(
    refusal === "slots" || refusal === "refining"
      ? tr(REFUSALS[refusal])
      : tr(ARENA_TEXT.recipeCost, {
          count: refineCost(arena, recipe),
          seconds: Math.round(10 * refineSeconds(arena, recipe)) / 10,
        }),
  ).textColor(arena.corpses < refineCost(arena, recipe) ? PALETTE.blood : PALETTE.bone);
}

/** The recipes, beside the hero: play goes on while they are open. */
export class RefineMenu {
  private readonly rows: Rows<Row>;
  private results: MinionId[] = [];
  private isShown = false;
  private drawnAt = -1;

  constructor(
    private readonly root: Ui["Arena"]["Hud"]["Recipes"],
    private readonly refine: (id: MinionId) => void,
  ) {
    this.rows = new Rows(root.Recipe, (row, place) => addButton(row, undefined, () => this.choose(place)));
  }

  isOpen(): boolean {
    return this.isShown;
  }

  open(arena: Arena): void {
    this.isShown = true;
    this.drawnAt = -1;
    this.results = arena.legion.roster.filter((id) => RECIPES[id] !== undefined);
    this.root.show(true);
    dismissNotice();
  }

  close(): void {
    this.isShown = false;
    this.root.show(false);
  }

  choose(place: number): void {
    if (place >= 0 && place < this.results.length) this.refine(this.results[place]);
  }

  update(arena: Arena): void {
    if (!this.isShown || arena.tick === this.drawnAt) return;
    this.drawnAt = arena.tick;
    this.rows.draw(this.results, (row, id, place) =>
      drawRecipe(row.move(0, (this.results.length - 1 - place) * ROW_HEIGHT), id, place, arena),
    );
  }
}
