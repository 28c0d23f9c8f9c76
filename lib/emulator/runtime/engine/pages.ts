import type { Callback } from "../core/lua";
import { emulate } from "../objects/emulation";
import { type Instance, objectOf } from "../objects/instance";
import type { Space } from "../space";
import { CODES } from "../storage/codes";
import type { Page } from "../storage/requests";
import { askAndWait } from "./waiting";

interface Paging {
  page: Page;
  loaded?: Page;
  /** Turns an item into what scripts see. */
  present: Callback;
}

export function pagesOf(
  space: Space,
  typeName: string,
  page: Page | undefined,
  present: Callback,
): object | undefined {
  return page && objectOf(space, typeName, {}, { page, present });
}

function loadNext({ inner, space }: Instance): number {
  const paging = inner as Paging;
  if (paging.loaded || !paging.page.next) return CODES.Ok;
  const { code, value } = askAndWait(space, paging.page.next());
  paging.loaded = value as Page | undefined;
  return code;
}

const OF_STORAGE = ["DataStorageItem", "SortableDataStorageItem", "DataStorageVersion"];
const OF_STORAGES = ["User", "Global", "Creator", "Sortable"].map((kind) => `${kind}DataStorage`);

for (const name of [...OF_STORAGE, ...OF_STORAGES, "BadgeInfo", "WorldShopProduct", "WorldInstanceInfo"]) {
  emulate(`${name}Pages`, {
    getters: { IsLastPage: ({ inner }: Instance) => (inner as Paging).page.next === undefined },
    methods: {
      GetCurrentPageDatas: ({ inner }: Instance) => {
        const { page, present } = inner as Paging;
        return page.items.map((item) => present(item));
      },
      LoadNextPageAndWait: loadNext,
      // A page that cannot be fetched leaves the script on the one that it has, with no word of it.
      MoveToNextPageAndWait: (pages: Instance) => {
        const paging = pages.inner as Paging;
        loadNext(pages);
        paging.page = paging.loaded ?? paging.page;
        paging.loaded = undefined;
      },
    },
  });
}
