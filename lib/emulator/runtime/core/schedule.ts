export type Action = () => void;

interface Entry {
  time: number;
  order: number;
  action: Action;
}

/** Frame times are sums of fractions, so a moment may fall a hair short of itself. */
export const TIME_TOLERANCE = 1e-7;

function isEarlier(a: Entry, b: Entry): boolean {
  return a.time < b.time || (a.time === b.time && a.order < b.order);
}

/** Actions by time, first come first served within a moment. A binary heap, indexed from 1. */
export class Schedule {
  private readonly heap = new LuaTable<number, Entry>();
  private size = 0;
  private added = 0;

  at(time: number, action: Action): void {
    const entry = { time, order: ++this.added, action };
    let slot = ++this.size;
    while (slot > 1 && isEarlier(entry, this.heap.get(slot >>> 1))) {
      this.heap.set(slot, this.heap.get(slot >>> 1));
      slot >>>= 1;
    }
    this.heap.set(slot, entry);
  }

  /** What the actions themselves schedule waits for the next call, so `wait(0)` lasts a frame. */
  runDue(now: number): void {
    if (!this.hasDue(now)) return;
    const due: Action[] = [];
    while (this.hasDue(now)) due.push(this.takeFirst().action);
    for (const action of due) action();
  }

  private hasDue(now: number): boolean {
    return this.size > 0 && this.heap.get(1).time <= now + TIME_TOLERANCE;
  }

  private takeFirst(): Entry {
    const { heap } = this;
    const first = heap.get(1);
    const moved = heap.get(this.size);
    heap.delete(this.size--);
    let slot = 1;
    for (let child = 2; child <= this.size; child = slot * 2) {
      if (child < this.size && isEarlier(heap.get(child + 1), heap.get(child))) child++;
      if (!isEarlier(heap.get(child), moved)) break;
      heap.set(slot, heap.get(child));
      slot = child;
    }
    if (this.size > 0) heap.set(slot, moved);
    return first;
  }
}
