/** A Caper level in a link: its name on the first line, and then its `.map` text. */

import { formatLink, linkError, parseLink } from "../../../formats/link.ts";
import { tidyName } from "../../../formats/names.ts";
import { formatMap, MAX_MAP_BYTES, parseMap } from "../../../games/caper/map.ts";

export interface TitledMap {
  readonly name: string;
  /** As `formatMap` writes it. */
  readonly map: string;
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
