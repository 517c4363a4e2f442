/** What lies on the water for the moment only: the radar, and the ship being placed. */
import { CircleGeometry, Color, type Object3D, PlaneGeometry, RingGeometry } from "three";
import { blipsOf, type Overlay, type Radar, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf, LAYERS } from "./layout.ts";
import { lying } from "./marks.ts";
import { type Part, paperModel } from "./paper.ts";

const BLIP_FACETS = 20;
/** Clear of the aim's pale bands. No cell has both a shot's mark and an overlay. */
const HEIGHT = (LAYERS.mark + LAYERS.cursor) / 2;

export function overlayModel(overlay: Overlay, colours: SeaColours): Object3D | undefined {
  const { radar, held = [], misfits = [] } = overlay;
  const tint = (cell: string, colour: string): Part =>
    onCell(cell, lying(new PlaneGeometry(0.96, 0.96), HEIGHT, colour));

  const parts = [
    ...(radar ? radarParts(radar, colours) : []),
    ...held.filter((cell) => !misfits.includes(cell)).map((cell) => tint(cell, colours.yellow)),
    ...misfits.map((cell) => tint(cell, colours.flag)),
  ];
  return parts.length > 0 ? paperModel(parts, colours.ink) : undefined;
}

function radarParts(radar: Radar, colours: SeaColours): Part[] {
  const blips = blipsOf(radar).map(({ cell, heat, radius }) => {
    const tone = new Color(colours.cold).lerp(new Color(colours.hot), heat).getStyle();
    return onCell(cell, lying(new CircleGeometry(radius, BLIP_FACETS), HEIGHT, tone));
  });
  const diamond = [
    lying(new CircleGeometry(0.4, 4), LAYERS.cursor, colours.paper),
    lying(new RingGeometry(0.4, 0.56, 4), LAYERS.cursor, colours.edge),
  ];
  return [...blips, ...diamond.map((part) => onCell(radar.hint, part))];
}

function onCell(cell: string, part: Part): Part {
  const { x, z } = centreOf(squareNamed(cell));
  return { ...part, shape: part.shape.translate(x, 0, z) };
}
