import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { QUESTS } from "../../content/run/quests";
import { RECKONING_TEXT, REWARD_TEXT } from "../../content/text/adventure";
import { CHANGE_TEXT } from "../../content/text/events";
import { NODE_NAMES } from "../../content/text/run";
import type { Command } from "../../run/commands";
import type { OfferView, RewardView, RunView } from "../../run/view";
import { colored } from "../kit/colors";
import { tr } from "../kit/preferences";
import { backAction, commandAction, onward, plain, wearOrKeep } from "./actions";
import { describeCard, describeOffer, goldText, rivalGear } from "./describe";
import type { Action, PageHost, InfoPanel, PanelSet } from "./page";
import { refitPanel } from "./refit";

function payLine({ gold, xp, levelsGained, curse }: RewardView, level: number): string[] {
  const parts: string[] = [];
  if (gold > 0) parts.push(colored(`+ ${goldText(gold)}`, PALETTE.gold));
  if (xp > 0) parts.push(colored(`+ ${xp} XP`, PALETTE.violet));
  if (levelsGained > 0) parts.push(colored(tr(REWARD_TEXT.levelUp, { level }), PALETTE.soul));
  if (curse !== undefined)
    parts.push(colored(tr(CHANGE_TEXT.curse, { name: describeCard(curse).name }), PALETTE.blood));
  return parts;
}

/** The easy fight pays, and offers nothing to choose. */
function payPanel({ gold }: RewardView): InfoPanel {
  return {
    icon: ART.gold,
    name: goldText(gold),
    color: PALETTE.gold,
    lines: [tr(REWARD_TEXT.recovered)],
    actions: [],
  };
}

function openSteps(choices: RewardView["choices"]): number[] {
  return choices.map((_choice, step) => step).filter((step) => !choices[step].taken);
}

/** Leads through a reward's choices, one at a time. */
export class Rewards {
  private step = 0;
  private isFresh = true;
  private isTaking = false;

  constructor(private readonly host: PageHost) {}

  reset(): void {
    this.isFresh = true;
    this.isTaking = false;
  }

  panels(view: RunView): PanelSet {
    const reward = view.reward as RewardView;
    const { choices } = reward;
    const pay = payLine(reward, view.hero.level);
    if (view.refit !== undefined) {
      const footer = [plain(commandAction(this.host, tr(RECKONING_TEXT.keepGold), { kind: "leave" }))];
      return {
        heading: tr(RECKONING_TEXT.name),
        panels: [payPanel(reward), refitPanel(this.host, view.refit)],
        caption: pay.join("   "),
        footer,
      };
    }
    if (choices.length === 0) {
      const footer = [onward(commandAction(this.host, tr(REWARD_TEXT.proceed), { kind: "leave" }))];
      return { heading: tr(REWARD_TEXT.won), caption: pay.join("   "), panels: [payPanel(reward)], footer };
    }
    this.moveOnFromTaken(reward);
    const { offers, taken, pick } = choices[this.step];
    if (offers.length > 1 && !taken) pay.push(tr(REWARD_TEXT.pickOne));
    const panels = offers.map((offer, index) => this.panel(view, offer, index, taken, pick));
    return { heading: this.heading(reward), caption: pay.join("   "), panels, footer: this.footer(reward) };
  }

  private moveOnFromTaken({ choices }: RewardView): void {
    if (this.isFresh) this.step = openSteps(choices).at(0) ?? choices.length - 1;
    this.isFresh = false;
    if (!this.isTaking || !choices[this.step].taken) return;
    this.isTaking = false;
    this.step = openSteps(choices).find((step) => step > this.step) ?? this.step;
  }

  private heading({ quest, choices, gold }: RewardView): string {
    if (quest !== undefined && this.step === choices.length - 1)
      return tr(REWARD_TEXT.questDone, { name: tr(QUESTS[quest].name) });
    return tr(gold > 0 ? REWARD_TEXT.won : NODE_NAMES.treasure);
  }

  private panel(view: RunView, offer: OfferView, index: number, taken: boolean, pick?: number): InfoPanel {
    if (!taken)
      return {
        ...describeOffer(offer, view),
        actions: this.takeActions(offer, index, rivalGear(offer, view.worn)),
      };
    const description = describeOffer(offer, view);
    if (pick !== index) return { ...description, isDimmed: true, actions: [] };
    return {
      ...description,
      lines: [colored(tr(REWARD_TEXT.taken), PALETTE.soul), ...description.lines],
      actions: [],
    };
  }

  private takeActions(offer: OfferView, index: number, gear: string | undefined): Action[] {
    const command: Command = { kind: "take", choice: this.step, index };
    const take = (label: string, followUp?: Command): Action => ({
      ...commandAction(this.host, label, command, offer.refusal),
      run: () => {
        this.isTaking = true;
        this.host.send(command, followUp);
      },
    });
    const keep = take(tr(REWARD_TEXT.take));
    if (gear === undefined) return [keep];
    const wear = take(tr(REWARD_TEXT.takeAndWear), { kind: "equip", gear });
    return wearOrKeep(offer, wear, keep);
  }

  private footer({ choices }: RewardView): Action[] {
    const { host, step } = this;
    const open = openSteps(choices);
    const ahead = open.filter((other) => other > step);
    const actions = step > 0 ? [this.turnAction(tr(REWARD_TEXT.previous), step - 1)] : [];
    if (ahead.length > 0)
      return [...actions, this.turnAction(tr(REWARD_TEXT.next, { count: ahead.length }), ahead[0])];
    const { taken } = choices[step];
    const leave = commandAction(host, tr(taken ? REWARD_TEXT.proceed : REWARD_TEXT.skip), { kind: "leave" });
    if (open.some((other) => other !== step)) leave.run = () => this.askToLeave(open.length);
    return [...actions, taken ? onward(leave) : plain(leave)];
  }

  private askToLeave(count: number): void {
    const { host } = this;
    const leave: Action = {
      ...commandAction(host, tr(REWARD_TEXT.skip), { kind: "leave" }),
      key: undefined,
      tone: "danger",
    };
    const name = tr(REWARD_TEXT.stillOpen, { count });
    host.ask({
      heading: tr(REWARD_TEXT.leaveTitle),
      panels: [{ icon: ART.chest, name, color: PALETTE.gold, lines: [], actions: [leave, backAction(host)] }],
    });
  }

  private turnAction(label: string, step: number): Action {
    const run = (): void => {
      this.step = step;
      this.isTaking = false;
      this.host.turnPage();
    };
    return { label, run, key: step < this.step ? "previousPage" : "nextPage" };
  }
}
