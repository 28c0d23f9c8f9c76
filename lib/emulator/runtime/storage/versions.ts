import type { Item, Slot } from "./requests";
import type { Store, Stored } from "./store";

export interface Version {
  name: string;
  /** Kept here once a newer version has been made. The newest one's value is the store's. */
  value?: Stored;
  createdAt: number;
}

interface Labels {
  tag: string;
  /** In the order in which they were first written. */
  versions: Version[];
}

/** The tags and older versions of the store's values. */
export class Versions {
  private readonly labels: Record<string, Labels | undefined> = {};

  constructor(private readonly store: Store) {}

  of(storage: string, key: string): Version[] {
    return this.labels[`${storage}\0${key}`]?.versions ?? [];
  }

  read(storage: string, { Key, Version = "" }: Slot): Stored | undefined {
    const versions = this.of(storage, Key);
    if (Version === "" || Version === versions[versions.length - 1]?.name)
      return this.store.get(storage, Key);
    return versions.find(({ name }) => name === Version)?.value;
  }

  item(storage: string, slot: Slot): Item | undefined {
    const value = this.read(storage, slot);
    if (value === undefined) return undefined;
    const { tag = "", versions = [] } = this.labels[`${storage}\0${slot.Key}`] ?? {};
    const Version = (slot.Version ?? "") === "" ? (versions[versions.length - 1]?.name ?? "") : slot.Version;
    return { Key: slot.Key, Tag: tag, Version, value };
  }

  /** Writing an older version again does not make it the newest. */
  write(storage: string, { Key, Tag, Version = "" }: Slot, value: Stored): void {
    const labels = (this.labels[`${storage}\0${Key}`] ??= { tag: "", versions: [] });
    const { versions } = labels;
    const newest = versions[versions.length - 1] as Version | undefined;
    const named = Version === "" ? newest : versions.find(({ name }) => name === Version);
    labels.tag = Tag ?? labels.tag;
    if (named && named !== newest) return void (named.value = value);
    if (!named) {
      if (newest) newest.value = this.store.get(storage, Key);
      versions.push({ name: Version, createdAt: this.store.epochSeconds() });
    }
    this.store.put(storage, Key, value);
  }

  forget(storage: string, key: string): void {
    this.labels[`${storage}\0${key}`] = undefined;
  }
}
