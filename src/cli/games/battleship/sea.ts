/** Batalha Naval's seas. Water is `o`, a hit `X`, a sunk ship `#` and one afloat `■`. */
import { clashingShips, type Draft } from "../../../games/battleship/draft.ts";
import { CELL_NAMES, CELLS, SEA_SIZE } from "../../../games/battleship/sea.ts";
import { FLEETS, SHIP_LENGTHS, type ShipKind } from "../../../games/battleship/ships.ts";
import type { BattleshipView, Ship, Shot } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { cellOf, drawGrid } from "../../screen/grid.ts";
import type { Drawing } from "../../screen/page.ts";
import { bold, paint } from "../../screen/paint.ts";
import { type Picture, padded, sideBySide } from "../../screen/picture.ts";
import { language } from "../../terminal.ts";

const SIGNS = {
  unknown: paint("grey", "·"),
  water: paint("blue", "o"),
  hit: bold(paint("red", "X")),
  sunk: bold(paint("orange", "#")),
  ship: paint("green", "■"),
  clash: bold(paint("red", "!")),
};

const LONGEST_SHIP = Math.max(...Object.values(SHIP_LENGTHS));
const GAP = 6;

const text = battleshipMessages[language];

interface Sea {
  readonly title: string;
  readonly kinds: readonly ShipKind[];
  /** Those that may be shown. */
  readonly ships: readonly Ship[];
  readonly shots: readonly Shot[];
  readonly cursor?: number;
}

function isSunk(kind: ShipKind, { shots }: Sea): boolean {
  return shots.some((shot) => shot.ship === kind);
}

function drawSea(sea: Sea): Picture {
  const { title, ships, shots, cursor } = sea;
  const signs = new Map<string, string>();
  for (const cell of ships.flatMap((ship) => ship.cells)) signs.set(cell, SIGNS.ship);
  for (const { cell, answer } of shots) signs.set(cell, SIGNS[answer]);
  for (const { kind, cells } of ships) {
    if (isSunk(kind, sea)) for (const cell of cells) signs.set(cell, SIGNS.sunk);
  }

  const cells = CELL_NAMES.map((name, cell) => {
    const emphasis = name === shots.at(-1)?.cell ? "latest" : "none";
    return cellOf(signs.get(name) ?? SIGNS.unknown, cell === cursor ? "cursor" : emphasis);
  });
  return [bold(title), ...drawGrid(cells, SEA_SIZE, 0)];
}

function shipLine(kind: ShipKind, sign: string): string {
  return `${padded(sign.repeat(SHIP_LENGTHS[kind]), LONGEST_SHIP)} ${text.ships[kind]}`;
}

function drawFleet(sea: Sea): Picture {
  return sea.kinds.map((kind) => shipLine(kind, isSunk(kind, sea) ? SIGNS.sunk : SIGNS.ship));
}

function drawTwoSeas(seas: readonly Sea[]): Drawing {
  const [left, right] = seas.map((sea) => [
    ...drawSea(sea),
    ...drawFleet(sea).map((line) => `   ${line}`),
  ]);
  return { board: sideBySide(left, right, GAP), notes: [] };
}

function ownSea({ setup, fleet, received }: BattleshipView, title: string): Sea {
  return { title, kinds: FLEETS[setup.fleet], ships: fleet, shots: received };
}

export function drawSeas(view: BattleshipView, cursor?: number): Drawing {
  const { setup, enemyFleet, sunk, shots } = view;
  const ships = enemyFleet ?? sunk;
  const enemy = { title: text.enemySea, kinds: FLEETS[setup.fleet], ships, shots, cursor };
  if (setup.mode === "duel") return drawTwoSeas([enemy, ownSea(view, text.ownSea)]);

  const count = `${text.shots}: ${bold(String(shots.length))}`;
  const legend = (["water", "hit", "sunk"] as const).map(
    (answer) => `${SIGNS[answer]} ${text.answers[answer]}`,
  );
  return { board: drawSea(enemy), notes: ["", count, "", ...drawFleet(enemy), "", ...legend] };
}

/** Each seat's own sea, fleet and all. */
export function drawBothSeas(views: readonly BattleshipView[], titles: readonly string[]): Drawing {
  return drawTwoSeas(views.map((view) => ownSea(view, titles[view.seat])));
}

export function drawDraft(draft: Draft): Drawing {
  const { ships, held } = draft;
  const clashing = clashingShips(draft);
  const cells = CELLS.map((cell) => {
    const ship = ships.find((each) => each.cells.includes(cell));
    const sign = ship ? SIGNS[clashing.includes(ship) ? "clash" : "ship"] : SIGNS.unknown;
    return cellOf(sign, ships[held].cells.includes(cell) ? "cursor" : "none");
  });

  const list = ships.map(
    ({ kind }, index) => `${index === held ? bold(">") : " "} ${shipLine(kind, SIGNS.ship)}`,
  );
  return { board: [bold(text.ownSea), ...drawGrid(cells, SEA_SIZE, 0)], notes: ["", "", ...list] };
}
