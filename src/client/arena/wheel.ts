import type { Point } from "../../arena/cues";
import { isSummonable } from "../../arena/legion/legion";
import type { Arena } from "../../arena/state";
import { summonCost, summonRefusal } from "../../arena/legion/summon";
import { FIRST_SEATS, WHEEL_SEATS } from "../../content/arena/looks";
import { REFUSALS } from "../../content/arena/messages";
import { ART } from "../../content/art";
import { MINION_NAMES } from "../../content/bestiary";
import type { MinionId } from "../../content/bestiary";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { CHOICES } from "../input/bindings";
import { addButton } from "../input/targets";
import { Rows } from "../kit/controls";
import { approach } from "../kit/motion";
import { dismissNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { playSound } from "../sound/sounds";
import type { Ui } from "../kit/ui";

type SeatUi = Ui["Arena"]["Hud"]["Wheel"]["Seat"];

/** `x, y` is its direction from the hero. */
interface Seat extends Point {
  id: MinionId;
}

/** Canvas units. Letting go within the hub summons nothing. */
const RADIUS = 300;
const HUB = 70;
const SEAT_REACH = 105;
const GREY = "#6b6878";

function seatsOf({ legion }: Arena): Seat[] {
  const summonable = legion.roster.filter((id) => isSummonable(id));
  return summonable
    .map((id, place) => {
      const degrees =
        summonable.length > WHEEL_SEATS.length ? 270 - (360 * place) / summonable.length : WHEEL_SEATS[place];
      return { id, x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) };
    })
    .filter(({ id }, place) => place < FIRST_SEATS || legion.unlocked[id] === true);
}

/** The ring of minions around the hero. The mouse picks by direction; a finger slides to a seat, or taps it. */
export class Wheel {
  private readonly rows: Rows<SeatUi>;
  private seats: Seat[] = [];
  private aimedAt?: Seat;
  private isShown = false;
  private size = 1;

  constructor(
    private readonly root: Ui["Arena"]["Hud"]["Wheel"],
    private readonly summon: (id: MinionId) => void,
  ) {
    this.rows = new Rows(root.Seat, (row, place) =>
      addButton(row, CHOICES.at(place), () => this.choose(place)),
    );
  }

  isOpen(): boolean {
    return this.isShown;
  }

  pointed(): MinionId | undefined {
    return this.aimedAt?.id;
  }

  open(arena: Arena): void {
    this.isShown = true;
    this.aimedAt = undefined;
    this.seats = seatsOf(arena);
    this.size = 0.7;
    this.root.show(true);
    dismissNotice();
  }

  close(): void {
    this.isShown = false;
    this.root.show(false);
  }

  choose(place: number): void {
    if (place < this.seats.length) this.summon(this.seats[place].id);
  }

  pointTowards({ x, y }: Point): void {
    let nearest: Seat | undefined = undefined;
    for (const seat of this.seats) {
      if (nearest === undefined || seat.x * x + seat.y * y > nearest.x * x + nearest.y * y) nearest = seat;
    }
    this.aimAt(x * x + y * y < HUB * HUB ? undefined : nearest);
  }

  pointAt({ x, y }: Point): void {
    this.aimAt(
      this.seats.find(
        (seat) => Math.abs(seat.x * RADIUS - x) < SEAT_REACH && Math.abs(seat.y * RADIUS - y) < SEAT_REACH,
      ),
    );
  }

  update(arena: Arena, delta: number): void {
    if (!this.isShown) return;
    this.size = approach(this.size, 1, 24, delta);
    this.root.scale(this.size);
    this.rows.draw(this.seats, (row, seat) => this.drawSeat(row, seat, arena));
  }

  private aimAt(seat: Seat | undefined): void {
    if (seat !== undefined && seat !== this.aimedAt) playSound("hover");
    this.aimedAt = seat;
  }

  private drawSeat(row: SeatUi, seat: Seat, arena: Arena): void {
    const { id } = seat;
    const refusal = summonRefusal(arena, id);
    const isGrey = refusal === "locked" || arena.corpses < summonCost(arena, id);
    const isAimedAt = seat === this.aimedAt;
    const lit = refusal === undefined ? PALETTE.soul : PALETTE.bone;
    row
      .move(seat.x * RADIUS, seat.y * RADIUS)
      .scale(isAimedAt ? 1.08 : 1)
      .tint(isAimedAt ? lit : PALETTE.line);
    row.Face.tint(isGrey ? PALETTE.panel : refusal === undefined ? PALETTE.moss : PALETTE.raised);
    row.Portrait.image(ART[id]).tint(isGrey ? GREY : PALETTE.white);
    row.Lock.show(refusal === "locked");
    row.Name.text(tr(MINION_NAMES[id])).textColor(isGrey ? PALETTE.muted : PALETTE.bone);
    row.Cost.text(tr(ARENA_TEXT.cost, { count: summonCost(arena, id) })).textColor(
      isGrey ? PALETTE.muted : PALETTE.bone,
    );
    row.Warning.text(refusal === undefined ? "" : tr(REFUSALS[refusal])).textColor(
      refusal === "slots" ? PALETTE.gold : PALETTE.muted,
    );
  }
}
