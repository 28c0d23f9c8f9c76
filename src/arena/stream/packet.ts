// A chunk of the input stream as one string of base-64 digits, which any RPC can carry:
// run (3 digits), chunk number (4), the digest after its last step (6), then 5 digits a step.
import { HEADINGS } from "../world/heading";
import { type ArenaInput, MOVES, type Order } from "./input";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 64;
const ORDERS: readonly Order[] = [
  "none",
  "summon",
  "repeat",
  "refine",
  "formation",
  "pick",
  "quit",
  "dropCharge",
  "dismiss",
  "reroll",
  "goOn",
  "seal",
];

const RUN_DIGITS = 3;
const NUMBER_DIGITS = 4;
const DIGEST_DIGITS = 6;
const HEADER_DIGITS = RUN_DIGITS + NUMBER_DIGITS + DIGEST_DIGITS;
const STEP_DIGITS = 5;
/** The buttons share two digits with the aim. */
const BUTTON_STATES = 8;

export const MOST_STEPS = 15;
/** A choice is one digit. */
export const MOST_CHOICES = BASE;
/** Run numbers go round after this many. */
export const RUN_NUMBERS = BASE * BASE * BASE;
/** How many chunks the client may be ahead of what the server has acknowledged, or the server of what it has played. */
export const WINDOW = 40;

export interface Chunk {
  run: number;
  /** From 0. */
  number: number;
  digest: number;
  steps: ArenaInput[];
}

function writeDigits(value: number, count: number): string {
  let text = "";
  let rest = value;
  for (let i = 0; i < count; i++) {
    const higher = Math.floor(rest / BASE);
    text = DIGITS.charAt(Math.floor(rest - higher * BASE)) + text;
    rest = higher;
  }
  return text;
}

/** -1 if a character is no digit. */
function readDigits(text: string, from: number, count: number): number {
  let value = 0;
  for (let i = from; i < from + count; i++) {
    const digit = DIGITS.indexOf(text.charAt(i));
    if (digit < 0) return -1;
    value = value * BASE + digit;
  }
  return value;
}

export function writeStep(input: ArenaInput): string {
  const buttons = (input.attack ? 1 : 0) + (input.explode ? 2 : 0) + (input.autoAim ? 4 : 0);
  const held = writeDigits(input.move, 1) + writeDigits(input.aim * BUTTON_STATES + buttons, 2);
  return held + writeDigits(ORDERS.indexOf(input.order), 1) + writeDigits(input.choice, 1);
}

function readStep(text: string, from: number): ArenaInput | undefined {
  const move = readDigits(text, from, 1);
  const aimAndButtons = readDigits(text, from + 1, 2);
  const order = readDigits(text, from + 3, 1);
  const choice = readDigits(text, from + 4, 1);
  if (move < 0 || aimAndButtons < 0 || order < 0 || choice < 0) return undefined;
  const aim = Math.floor(aimAndButtons / BUTTON_STATES);
  if (move > MOVES || aim >= HEADINGS || order >= ORDERS.length) return undefined;
  const buttons = aimAndButtons - aim * BUTTON_STATES;
  return {
    move,
    aim,
    attack: buttons % 2 === 1,
    explode: buttons % 4 >= 2,
    autoAim: buttons >= 4,
    order: ORDERS[order],
    choice,
  };
}

/** `steps` is what `writeStep` gave, joined. */
export function writePacket(run: number, number: number, digest: number, steps: string): string {
  return (
    writeDigits(run, RUN_DIGITS) +
    writeDigits(number, NUMBER_DIGITS) +
    writeDigits(digest, DIGEST_DIGITS) +
    steps
  );
}

/** `undefined` for anything that `writePacket` could not have made. */
export function readPacket(packet: unknown): Chunk | undefined {
  if (typeof packet !== "string") return undefined;
  const count = Math.floor((packet.length - HEADER_DIGITS) / STEP_DIGITS);
  if (count < 1 || count > MOST_STEPS || packet.length !== HEADER_DIGITS + count * STEP_DIGITS)
    return undefined;
  const run = readDigits(packet, 0, RUN_DIGITS);
  const number = readDigits(packet, RUN_DIGITS, NUMBER_DIGITS);
  const digest = readDigits(packet, RUN_DIGITS + NUMBER_DIGITS, DIGEST_DIGITS);
  if (run < 0 || number < 0 || digest < 0) return undefined;
  const steps: ArenaInput[] = [];
  for (let i = 0; i < count; i++) {
    const step = readStep(packet, HEADER_DIGITS + i * STEP_DIGITS);
    if (step === undefined) return undefined;
    steps.push(step);
  }
  return { run, number, digest, steps };
}
