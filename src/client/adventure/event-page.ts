import { upgradeOf } from "../../cards/cards";
import { stitchedKey } from "../../cards/stitching";
import type { CardKey } from "../../cards/types";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { EVENTS } from "../../content/run/events/index";
import type { EventOption } from "../../content/run/events/types";
import { EVENT_TEXT } from "../../content/text/events";
import type { Text } from "../../core/text";
import type { Command } from "../../run/commands";
import { removeFrom } from "../../run/equipment";
import type { EventView, OptionView } from "../../run/events/view";
import type { RunView } from "../../run/view";
import { CHOICES } from "../input/bindings";
import { addButton } from "../input/targets";
import { centredOffset, Rows } from "../kit/controls";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { ActionButtons, backAction, commandAction, onward, plain, refusalText } from "./actions";
import { describeCard } from "./describe";
import { changeLines, optionLines } from "./event-text";
import { fit } from "./labels";
import type { Action, Page, PageHost } from "./page";

type EventUi = Ui["Adventure"]["Event"];

const OPTION_PITCH = 270;

function resultOf({ id, last }: EventView): Text | undefined {
  if (last === undefined) return undefined;
  const { result, risk } = EVENTS[id].options[last.option];
  return last.wasUnlucky ? (risk?.result ?? result) : result;
}

/** The card to show before the player commits: what their picks become, or one that the option names. */
function cardAtStake({ changes }: OptionView, picked: readonly CardKey[]): CardKey | undefined {
  if (picked.length > 1) return stitchedKey(picked[0], picked[1]);
  if (picked.length > 0)
    return changes.some(({ kind }) => kind === "upgrade") ? upgradeOf(picked[0]) : picked[0];
  return changes.find(({ kind }) => kind === "card")?.gained?.at(0);
}

/** The scene on the left, and on the right what can be done about it, or what came of it. */
export class EventPage implements Page {
  private readonly options: Rows<EventUi["Options"]["Option"]>;
  private readonly footer: ActionButtons;
  private view?: RunView;

  constructor(
    private readonly root: EventUi,
    private readonly host: PageHost,
  ) {
    this.options = new Rows(root.Options.Option, (tile, place) =>
      addButton(tile, CHOICES.at(place), () => this.press(this.event().options[place])),
    );
    this.footer = new ActionButtons(root.Footer);
  }

  draw(view: RunView): void {
    // The next stage's options lie where the last one's did.
    if (view.event?.last?.option !== this.view?.event?.last?.option) this.root.renew();
    this.view = view;
    const event = this.event();
    const { Scene, Aftermath } = this.root;
    const { name, icon, story, options } = EVENTS[event.id];
    const result = resultOf(event);
    const isOver = result !== undefined && event.options.length === 0;
    const changes = changeLines(event.last?.changes ?? [], view.hero.level).join("\n");
    Scene.Picture.image(ART[icon]);
    fit(Scene.Name, tr(name), 42);
    fit(Scene.Story, result === undefined || isOver ? tr(story) : `${tr(result)}\n\n${changes}`, 32);
    this.drawOptions(event, view.hero.level);
    Aftermath.show(isOver);
    if (isOver) {
      fit(Aftermath.Deed, tr(options[event.last?.option as number].label), 36);
      fit(Aftermath.Result, tr(result), 34);
      fit(Aftermath.Changes, changes, 30);
    }
    this.footer.drawRow([this.wayOut(event, isOver)]);
  }

  private event(): EventView {
    return this.view?.event as EventView;
  }

  private optionOf({ index }: OptionView): EventOption {
    return EVENTS[this.event().id].options[index];
  }

  private drawOptions({ options }: EventView, level: number): void {
    this.options.draw(options, (tile, view, place) => {
      const option = this.optionOf(view);
      const isOpen = view.refusal === undefined;
      tile.move(0, -centredOffset(place, options.length, OPTION_PITCH));
      tile.tint(!isOpen ? PALETTE.raised : option.needs === undefined ? PALETTE.line : PALETTE.gold);
      tile.Face.tint(isOpen ? PALETTE.panel : PALETTE.night);
      tile.Lock.show(!isOpen);
      fit(tile.Label, tr(option.label), 34).textColor(isOpen ? PALETTE.bone : PALETTE.muted);
      fit(tile.Terms, optionLines(option, view, level).join("\n"), 28);
    });
  }

  private wayOut({ battle, hasSpoils, last }: EventView, isOver: boolean): Action {
    const leave = (label: Text): Action => commandAction(this.host, tr(label), { kind: "leave" });
    if (!isOver) return plain(leave(last === undefined ? EVENT_TEXT.walkOn : EVENT_TEXT.stop));
    if (battle !== undefined) return onward({ ...leave(EVENT_TEXT.toBattle), tone: "danger" });
    return onward(leave(hasSpoils ? EVENT_TEXT.toSpoils : EVENT_TEXT.proceed));
  }

  private press(view: OptionView): void {
    if (view.refusal === undefined) this.gather(view, []);
    else showNotice(refusalText(view.refusal) as string);
  }

  /** Asks for the option's cards one by one. */
  private gather(view: OptionView, picked: CardKey[]): void {
    if (view.pick === undefined || picked.length === view.pick.count) return this.confirm(view, picked);
    const among = [...view.pick.among];
    for (const card of picked) removeFrom(among, card);
    const title = `${tr(this.optionOf(view).label)}: ${tr(picked.length === 0 ? EVENT_TEXT.pickCard : EVENT_TEXT.pickSecond)}`;
    this.host.browse(title, among, (card) => this.gather(view, [...picked, card]));
  }

  private confirm(view: OptionView, cards: CardKey[]): void {
    const { host } = this;
    const command: Command = {
      kind: "decide",
      option: view.index,
      cards: cards.length === 0 ? undefined : cards,
    };
    const card = cardAtStake(view, cards);
    if (card === undefined) return host.send(command);
    const { label, outcomes } = this.optionOf(view);
    const actions = [onward(commandAction(host, tr(EVENT_TEXT.confirm), command)), backAction(host)];
    const others = changeLines(view.changes, (this.view as RunView).hero.level, outcomes);
    host.ask({
      heading: tr(label),
      caption: others.join("  ·  "),
      panels: [{ ...describeCard(card), actions: [] }],
      footer: actions,
    });
  }
}
