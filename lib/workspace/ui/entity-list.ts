import { writeJson, type JsonObject } from "../json/write";
import type { UiEntity, UiFile } from "./ui-file";

/** Collects changes to the entities of a `.ui` file. Entities that it is not told about keep every byte. */
export class EntityList {
  private readonly replaced = new Map<UiEntity, string | undefined>();
  private readonly followers = new Map<UiEntity, string[]>();

  constructor(private readonly file: UiFile) {}

  /** The text of an entity, with the line ends and indentation of this file. */
  spell(entity: JsonObject): string {
    const { spacing, margin } = this.file.document.spacingAt(this.file.root.span);
    return writeJson(entity, spacing, margin);
  }

  replace(entity: UiEntity, text: string): void {
    this.replaced.set(entity, text);
  }

  remove(entity: UiEntity): void {
    this.replaced.set(entity, undefined);
  }

  insertAfter(entity: UiEntity, text: string): void {
    this.followers.set(entity, [...(this.followers.get(entity) ?? []), text]);
  }

  /** Each entity owns the comma and the space before it, so that removing undoes inserting exactly. */
  toBytes(): Buffer {
    const { document, entities, root } = this.file;
    const { spacing, margin } = document.spacingAt(root.span);
    const items = entities.flatMap((entity, index) => {
      const gap = document.text.slice(entities[index - 1]?.span.end ?? entity.span.start, entity.span.start);
      const text = this.replaced.has(entity) ? this.replaced.get(entity) : document.source(entity.span);
      const added = this.followers.get(entity) ?? [];
      return [
        ...(text === undefined ? [] : [{ gap, text }]),
        ...added.map((follower) => ({ gap: `,${spacing.newline}${margin}`, text: follower })),
      ];
    });
    const text = items.map((item, index) => (index === 0 ? item.text : item.gap + item.text)).join("");
    return document.rewrite([
      { start: entities[0].span.start, end: entities[entities.length - 1].span.end, text },
    ]);
  }
}
