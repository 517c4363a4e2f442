/** A Caper level in a link: its name on the first line, and then its `.map` text. */

import { formatLink, linkError, parseLink } from "../../../formats/link.ts";
import { formatMap, MAX_MAP_BYTES, parseMap } from "../../../games/caper/map.ts";

export const LONGEST_NAME = 60;

export interface TitledMap {
  readonly name: string;
  /** As `formatMap` writes it. */
  readonly map: string;
}

/** One short line, without the marks that would turn the text around it backwards. */
export function tidyName(name: string): string {
  const line = name
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return [...line.normalize()].slice(0, LONGEST_NAME).join("").trimEnd();
}

export function formatLevelLink({ name, map }: TitledMap): string {
  return formatLink(`${tidyName(name)}\n${map}`);
}

export function parseLevelLink(data: string): TitledMap {
  const [name, ...lines] = parseLink(data, MAX_MAP_BYTES).split("\n");
  try {
    return { name: tidyName(name), map: formatMap(parseMap(lines.join("\n"))) };
  } catch {
    throw linkError("link-damaged");
  }
}
