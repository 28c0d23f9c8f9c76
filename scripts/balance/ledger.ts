// How long it takes to buy everything.
import { metaInOrder, metaPrice } from "../../src/arena/coins";
import { META_UPGRADES } from "../../src/content/arena/meta-upgrades";
import { GOODS } from "../../src/content/goods/index";
import { LEGION_COLOURS } from "../../src/content/ledger/colours";
import { withThousands } from "../../src/core/text";
import { mean, type Row } from "./row";
import { runsOf } from "./survival-runs";

const LEAST_WINS = 15;

function priceOfEverything(): number {
  const ranks = metaInOrder().flatMap((id) =>
    Array.from({ length: META_UPGRADES[id].topRank }, (_, rank) => metaPrice({ [id]: rank }, id)),
  );
  const wares = [...Object.values(GOODS), ...Object.values(LEGION_COLOURS)].map(({ coins }) => coins);
  return [...ranks, ...wares].reduce((sum: number, price) => sum + (price ?? 0), 0);
}

export const LEDGER_ROWS: Row[] = [
  {
    id: "coins",
    target: "Coins to buy everything, over a Survival win's pay",
    goal: `${LEAST_WINS} or more`,
    measure: (sample) => {
      const wins = runsOf(sample, "veteran").filter(({ ending }) => ending === "won");
      const [price, pay] = [priceOfEverything(), Math.round(mean(wins.map(({ coins }) => coins)))];
      if (wins.length === 0) return { figure: "no win", met: false };
      return {
        figure: `${(price / pay).toFixed(1)}: ${withThousands(price)} over ${withThousands(pay)}`,
        met: price / pay >= LEAST_WINS,
      };
    },
  },
];
