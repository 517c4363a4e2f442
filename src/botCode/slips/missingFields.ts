/** What to say of a field that was read and is not there. */
import type { Site } from "./program.ts";
import { clip, MOST_SUGGESTIONS, type Slip } from "./slip.ts";
import { isRecord, nearFields } from "./suggestions.ts";

const COORDINATE = /^(x|y|row|col|column|linha|coluna|0|1)$/i;

export interface Miss {
  readonly site: Site;
  readonly holder: unknown;
}

interface Place {
  readonly path: string;
  /** The other members of the list that it is in. */
  readonly siblings: readonly unknown[];
}

/** Where `wanted` is in a view, which is plain JSON unless the bot has added to it. */
function placeIn(view: unknown, wanted: unknown): Place | undefined {
  const places = new Map<unknown, Place>([[view, { path: "view", siblings: [] }]]);
  for (const [value, place] of places) {
    if (value === wanted) return place;
    const siblings = Array.isArray(value) ? value : [];
    for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(Object(value)))) {
      const inside: unknown = field.value;
      if (typeof inside !== "object" || inside === null || places.has(inside)) continue;
      const path = Array.isArray(value) ? `${place.path}[${key}]` : `${place.path}.${key}`;
      places.set(inside, { path, siblings });
    }
  }
  return undefined;
}

/** How to get x and y from a cell, in a game whose cells are numbered along a width. */
function coordinatesOf(cell: string, view: unknown): string[] {
  const hasWidth = isRecord(view) && isRecord(view.setup) && "width" in view.setup;
  if (!hasWidth) return [];
  return [
    `${cell} % view.setup.width`,
    `Math.floor(${cell} / view.setup.width)`,
    `position(view, ${cell})`,
  ].map(clip);
}

/** `null` if the field is there after all, or is a place past the end of a list. */
export function slipOfMiss({ site, holder }: Miss, view: unknown): Slip | null {
  const { line, name = "" } = site;
  if (holder === undefined || holder === null || name in Object(holder)) return null;

  if (typeof holder === "number") {
    const subject = site.subject ?? String(holder);
    const suggestions = COORDINATE.test(name) ? coordinatesOf(subject, view) : [];
    return { kind: "on-number", line, subject, name, value: String(holder), suggestions };
  }
  if (!isRecord(holder) && /^\d+$/.test(name)) return null;

  const subject = site.subject ?? clip(placeIn(view, holder)?.path ?? "{…}");
  const suggestions = nearFields(name, holder).map(clip);
  const fields = isRecord(holder) ? Object.keys(holder).slice(0, MOST_SUGGESTIONS).map(clip) : [];
  return { kind: "no-field", line, subject, name, suggestions, fields };
}

/** A bot's own objects may lack a field on purpose. The view, a number, a text and a list do not. */
export function deservesWarning({ site: { name = "" }, holder }: Miss, view: unknown): boolean {
  if (typeof holder !== "object" && typeof holder !== "function") return true;
  const place = placeIn(view, holder);
  if (!place) return Array.isArray(holder) && nearFields(name, holder).length > 0;
  return !place.siblings.some((sibling) => isRecord(sibling) && name in sibling);
}
