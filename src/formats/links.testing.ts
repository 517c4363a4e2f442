import { GameError, orRefusal } from "../core/errors.ts";

/** Links like these are in people's chats: they must open for good. */
export const SAMPLES = {
  level:
    "1czy8_PDifAVDLkMLLiMuQwWiIFidAUEIUkdYFao6iA3oNMJeJF1AaAaVgdHY1FHPfRDTTfCqMwNDmEsgPBhEVker8EMLMbLCxQCqDrdPYeoA1gs6cil",
  replay:
    "1HYwxDsMgEAT_sjUpMB1VnLwEwQVOMhABdgrLf8_hau60O3viU1t2AxaNfCOuD2FtgUuEwkGtcy2wWiG6TFIb7Ifzo5LEbd-o32GnsX9hT_w4jARrFBJxTDIs58ZFVHPNHoVbyPWYKlatXstTq7dRq5mUX08uuP4122mgdn",
  snakeChallenge:
    "1HY5RCsMgEETvMt8WktJC8bM3kbpVaXXDalJo8O5x87ULb-YxO94s2TVYCL2EEl_GZfGpBBhsJDVxgZ0Ngss0YrW4Dw0k65fqCSq1dYHd8Uu-RdjrZBAphTis-mf2WszuT-gaJ69geijaVILhy9ScSupy8vlu0PhJOm2-9X4A1w9ma7x",
  caperChallenge:
    "1tZLLCsIwEEV_RWZdoRUppUu_o5vQjqVgkjJJuyn5d_MwUoNaEeUuLmFOmAd3gbMkzjTUQNgSDnJvXVI3iB4ymJHUIAXURQY942ixlo1ItkTTBZUvKNTTCPUCnFmDomrEoRHF7iMFMN-UB7exBAxNUl-1Xv2zKm-l6E_BX84YGhzfg6VXnCa8oh7A_90xudx358kj-HrfOwjG5Qo7HzAuZxc1sKnjqJmLmpYndKmtjLkC11bpg7m",
  battleshipChallenge:
    "1HY5BDoMwDAT_4jM9tMcc-4W-wIUFIiUYOQ6qhPh7bU62tePRnjSLVjZKpBgVWR4-Rae8LTTQAW1ZNkrPgRaucOzLZgVtzbvn2n290wbrO6WTqkyBNSniwFyAkLfKpfht0sc13Mm0YyD8TPmzijMzl4YrTJhuZZUj5ORvFcYhN3kjyj5f1_UH1hdvo5p",
  bot: "1K85LzE7lCspPOrxFwcbQjssr__DifK7UioL8ohKFlNS0xNKcEgUNTQVbOwWlUCVrLgA0yx15n8",
};

/** The code that `read` is refused with, or `null`. */
export function refusal(read) {
  const result = orRefusal(read);
  return result instanceof GameError ? result.code : null;
}
