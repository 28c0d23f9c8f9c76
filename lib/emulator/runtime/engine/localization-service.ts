import type { Callback, Packed } from "../core/lua";
import { emulate } from "../objects/emulation";
import { type Instance, objectOf } from "../objects/instance";
import { smartFormat } from "../text/smart-format";
import { localeOf, translate } from "../text/translations";

function translating(localeIn: (receiver: Instance) => string): Record<string, Callback> {
  const getText = (receiver: Instance, key: string): string => {
    const { space } = receiver;
    const text = translate(space, key, localeIn(receiver));
    if (text === undefined)
      space.world.journal.warnOnce(
        space,
        `No translation has the key "${key}", so the key itself is given.`,
        "translation",
      );
    return text ?? key;
  };
  return {
    GetText: getText,
    GetTextFormat: (receiver: Instance, key, ...args) =>
      smartFormat(getText(receiver, key), table.pack(...args) as Packed, localeIn(receiver)),
  };
}

const currentLocale = ({ space }: Instance): string => localeOf(space);

emulate("LocalizationService", {
  getters: { CurrentLocaleId: currentLocale },
  initials: {
    LocalTranslator: ({ space }: Instance) => objectOf(space, "Translator", { LocaleId: localeOf(space) }),
  },
  methods: {
    ...translating(currentLocale),
    GetTranslatorForLocale: ({ space }: Instance, LocaleId) => objectOf(space, "Translator", { LocaleId }),
    SmartFormat: ({ space }: Instance, format, ...args) =>
      smartFormat(format, table.pack(...args) as Packed, localeOf(space)),
  },
});

emulate("Translator", { methods: translating(({ values }) => values.LocaleId) });
