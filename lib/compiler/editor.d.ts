// What a script can name, for an editor: `"types": ["gravehand/types"]`. The compiler lists the same files itself.
/// <reference types="lua-types/5.3" />
/// <reference types="@typescript-to-lua/language-extensions" />
import "../msw/engine.d.ts";
import "../msw/script.d.ts";
