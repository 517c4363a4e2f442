/** Levels named `Facil01`, `Facil02`… form a series, which ends where the next number is missing. */

export interface Named {
  /** Without `.map`. */
  readonly name: string;
}

export interface Series<Item extends Named> {
  /** The name that its levels share: `Facil`. */
  readonly stem: string;
  /** From number 1, in order, up to the first gap. */
  readonly levels: readonly Item[];
  /** The first missing number, if there are levels beyond it. */
  readonly gapAt: number | null;
}

export interface NumberedName {
  readonly stem: string;
  readonly number: number;
}

/** `null` for a name that does not end in a number. */
export function splitName(name: string): NumberedName | null {
  const found = /^(.*?[^\d\s_-])[\s_-]*(\d{1,4})$/.exec(name.trim());
  return found && { stem: found[1], number: Number(found[2]) };
}

/** `Médio`, `medio` and `MEDIO` are one series. */
export function seriesKey(stem: string): string {
  return stem.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Of two levels with the same number, the first one given counts. */
export function findSeries<Item extends Named>(items: readonly Item[]): Series<Item>[] {
  const groups = new Map<string, { stem: string; byNumber: Map<number, Item> }>();
  for (const item of items) {
    const name = splitName(item.name);
    if (!name) continue;

    const group = groups.get(seriesKey(name.stem)) ?? { stem: name.stem, byNumber: new Map() };
    groups.set(seriesKey(name.stem), group);
    if (!group.byNumber.has(name.number)) group.byNumber.set(name.number, item);
  }

  return Array.from(groups.values(), ({ stem, byNumber }) => {
    const levels: Item[] = [];
    for (let next = byNumber.get(1); next; next = byNumber.get(levels.length + 1))
      levels.push(next);

    const goesOn = [...byNumber.keys()].some((number) => number > levels.length);
    return { stem, levels, gapAt: goesOn ? levels.length + 1 : null };
  });
}

/** Other series come after these. */
const CAMPAIGN_ORDER = ["facil", "medio", "dificil"];

function campaignRank(stem: string): number {
  const place = CAMPAIGN_ORDER.indexOf(seriesKey(stem));
  return place < 0 ? CAMPAIGN_ORDER.length : place;
}

/** The series that the shipped levels make, from the easiest. */
export function campaignOf<Item extends Named>(items: readonly Item[]): Series<Item>[] {
  return findSeries(items)
    .filter((series) => series.levels.length > 0)
    .sort((one, other) => campaignRank(one.stem) - campaignRank(other.stem));
}
