/** Badges and shop products, which a creator registers on Nexon's site, and so no workspace holds. */
import { type Callback, type Fields, type Packed, type Results, sortedKeys } from "../core/lua";
import { emulate } from "../objects/emulation";
import { type Instance, objectOf } from "../objects/instance";
import type { Space } from "../space";
import { CODES } from "../storage/codes";
import type { Request } from "../storage/store";
import { itemsOf } from "../values/collections";
import { dateFromEpoch } from "../values/date-time";
import { requireEnumMember } from "../values/enums";
import type { World } from "../world";
import { clientOf } from "./client-of";
import { pagesOf } from "./pages";
import { ask, askAndWait, bothForms, later } from "./waiting";

type Kind = "badges" | "products";

const DEFAULTS = { badges: { Grade: "Normal" }, products: { Type: "Item", Price: 0 } };

/** What a script can learn of one. A released world does not see what is unreleased, whose status is `Register`. */
function find({ settings }: World, kind: Kind, id: string): Fields | undefined {
  const given = settings[kind] ? settings[kind][id] : id === "" ? undefined : {};
  if (!given || (settings.published && given.Status === "Register")) return undefined;
  return { Id: id, Name: id, Description: "", ThumbnailRUID: "", Status: "Ing", ...DEFAULTS[kind], ...given };
}

/** Maker lets a test have one in any status. */
function findObtainable(world: World, kind: Kind, id: string): Fields | undefined {
  const found = find(world, kind, id);
  return !world.settings.published || found?.Status === "Ing" ? found : undefined;
}

function findAll(world: World, kind: Kind): Fields[] {
  return sortedKeys(world.settings[kind] ?? {}).flatMap((id) => find(world, kind, id) ?? []);
}

/** The ids that a user has. A test in Maker starts with none, and a released world keeps them. */
export function ownedBy({ store, settings, instanceId }: World, kind: Kind, userId: string): Fields {
  return (store.memory[`${kind}/${settings.published ? "" : instanceId}/${userId}`] ??= {});
}

function present(space: Space, kind: Kind, found: Fields | undefined): object | undefined {
  if (!found) return undefined;
  const [typeName, stem, period] =
    kind === "badges"
      ? ["BadgeInfo", "Badge", "Acquisition"]
      : ["WorldShopProduct", "WorldShopProduct", "Sales"];
  const values: Fields = { ...found, [`Has${period}Period`]: false };
  for (const key of ["Status", "Grade", "Type"])
    values[key] &&= requireEnumMember(`${stem}${key}`, values[key]);
  for (const end of ["Start", "End"]) values[`${end}${period}Period`] = dateFromEpoch(0);
  return objectOf(space, typeName, values);
}

function describer(kind: Kind): (service: Instance, id: string) => object | undefined {
  return ({ space }, id) => present(space, kind, find(space.world, kind, id));
}

function pager(kind: Kind, typeName: string, isWanted: Callback): Callback {
  return ({ space }: Instance, sort: unknown, status: object) => {
    const items = findAll(space.world, kind).filter(
      (found) => found.Status === tostring(status) && isWanted(found, sort),
    );
    return pagesOf(space, typeName, { items }, (found: Fields) => present(space, kind, found));
  };
}

/** It goes by way of the store, so that it takes time and can meet a fault. */
function request(operation: string, id: string, decide: () => boolean): Request {
  return {
    operation,
    keys: [id],
    cost: 0,
    isValid: true,
    perform: () => ({ code: CODES.Ok, value: decide() }),
  };
}

function ownership(name: string, kind: Kind, operation: string): Record<string, Callback> {
  const start = ({ space }: Instance, [userId, id]: string[], answer: Callback): void => {
    const has = (): boolean => ownedBy(space.world, kind, userId)[id] === true;
    ask(space, request(operation, id, has), ({ value }) => answer(value === true));
  };
  return bothForms(name, start, ([userId, id]: Packed, has): Results => $multi(userId, id, has));
}

emulate("BadgeService", {
  methods: {
    AwardBadgeAndWait: ({ space }: Instance, userId, id) => {
      const owned = ownedBy(space.world, "badges", userId);
      const award = (): boolean => {
        if (owned[id] || !findObtainable(space.world, "badges", id)) return false;
        return (owned[id] = true);
      };
      return askAndWait(space, request("AwardBadge", id, award)).value === true;
    },
    ...ownership("UserHasBadge", "badges", "GetBadge"),
    ...bothForms("GetBadgeInfo", later(describer("badges")), ([id], info): Results => $multi(id, info)),
    ...bothForms(
      "GetBadgeInfos",
      later(
        pager("badges", "BadgeInfoPages", ({ Grade }, grades) =>
          (itemsOf(grades) as unknown[]).some((grade) => tostring(grade) === Grade),
        ),
      ),
    ),
  },
});

/** The server's side of a purchase that a user has agreed to. Gives whether the script delivered it. */
export function processPurchase({ server }: World, UserId: string, ProductId: string, done: Callback): void {
  const product = findObtainable(server.world, "products", ProductId);
  const owned = ownedBy(server.world, "products", UserId);
  const deliver = server.singleton("WorldShopService")!.inner as Callback | undefined;
  if (!product || owned[ProductId] || !deliver) return void done(false);
  const ids = { PurchaseId: server.random.guid(), OrderNumber: server.random.between(1, 0x7fffffff) };
  server.tasks.run(() => {
    const isDelivered =
      deliver(objectOf(server, "WorldShopPurchaseInfo", { UserId, ProductId, ...ids })) === true;
    if (isDelivered && product.Type === "Pass") owned[ProductId] = true;
    done(isDelivered);
  });
}

emulate("WorldShopService", {
  methods: {
    PromptPurchase: (service, id) => void (clientOf(service).offer = id),
    SetProcessPurchaseCallback: (service: Instance, callback) => void (service.inner = callback),
    ...ownership("UserHasPass", "products", "GetPass"),
    ...bothForms("GetProduct", later(describer("products"))),
    ...bothForms(
      "GetProducts",
      later(pager("products", "WorldShopProductPages", ({ Type }, type) => Type === tostring(type))),
    ),
  },
});
