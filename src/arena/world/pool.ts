export interface Pooled {
  /** From 0; it never changes, so a sprite can be kept for each slot. */
  slot: number;
  /** New with each use of the record: tells a newcomer from the slot's last holder. */
  serial: number;
  active: boolean;
}

/** Records that are used again and again. Between ticks, exactly the first `count` items are active. */
export interface Pool<T extends Pooled> {
  items: T[];
  count: number;
  serials: number;
  needsSweep: boolean;
}

export function createPool<T extends Pooled>(): Pool<T> {
  return { items: [], count: 0, serials: 0, needsSweep: false };
}

/** A bare record, or one with the fields of its last use: the caller sets them all. */
export function acquire<T extends Pooled>(pool: Pool<T>): T {
  if (pool.count === pool.items.length) pool.items.push({ slot: pool.count } as T);
  const item = pool.items[pool.count];
  pool.count += 1;
  pool.serials += 1;
  item.serial = pool.serials;
  item.active = true;
  return item;
}

/** The record keeps its place until the next sweep, so a loop over the pool may release as it goes. */
export function release<T extends Pooled>(pool: Pool<T>, item: T): void {
  item.active = false;
  pool.needsSweep = true;
}

/** Moves released records behind the active ones, whose order stays. */
export function sweep<T extends Pooled>(pool: Pool<T>): void {
  if (!pool.needsSweep) return;
  const { items, count } = pool;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const item = items[i];
    if (item.active) {
      items[i] = items[kept];
      items[kept] = item;
      kept += 1;
    }
  }
  pool.count = kept;
  pool.needsSweep = false;
}

/** A record that was noted with its serial, as long as it is the same living thing. */
export function ifStill<T extends Pooled>(item: T | undefined, serial: number): T | undefined {
  return item !== undefined && item.active && item.serial === serial ? item : undefined;
}
