import type { Plugin } from "postcss";
import { SCREEN_SIZES } from "../src/web/kit/ui/screenSizes.ts";

const queries = new Map(Object.entries(SCREEN_SIZES));

/**
 * Writes out `@media (--phone)` and the like. Standard `@custom-media` would have to be declared
 * in every sheet, and scripts could not read it.
 */
export const screenSizes: Plugin = {
  postcssPlugin: "screen-sizes",
  AtRule: {
    media(rule) {
      rule.params = rule.params.replace(/\(--([\w-]+)\)/g, (_, name: string) => {
        const query = queries.get(name);
        if (!query) throw rule.error(`screenSizes.ts has no size called "${name}".`);
        return query;
      });
    },
  },
};
