/** The garden, and beside it each snake's length and health, or why it is out. */
import type { Seat } from "../../../core/game.ts";
import type { Direction } from "../../../core/grid.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import { type BattleSnake, FULL_HEALTH } from "../../../games/snake-battle/turn.ts";
import { joinParts } from "../../../messages/games/gameTexts.ts";
import { latestOut } from "../../../messages/games/snake-battle/narration.ts";
import { snakeBattleTerminalMessages } from "../../../messages/games/snake-battle/terminal.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import { APPLE, CRASH, emptyCells, fenced } from "../../screen/garden.ts";
import type { Drawing } from "../../screen/page.ts";
import { bold, type Ink, inverse, paint } from "../../screen/paint.ts";
import { padded } from "../../screen/picture.ts";
import { language } from "../../terminal.ts";

/** By seat: spots, stripes, a zigzag and diamonds, as the snakes are named. */
const LOOKS: readonly { readonly pattern: string; readonly ink: Ink }[] = [
  { pattern: "oo", ink: "green" },
  { pattern: "==", ink: "blue" },
  { pattern: "ww", ink: "orange" },
  { pattern: "<>", ink: "purple" },
];
const HEADINGS: Readonly<Record<Direction, string>> = { U: "↑", R: "→", D: "↓", L: "←" };
const BAR_WIDTH = 5;
/** With this much health or less, a snake is shown as hungry. */
const HUNGRY = 20;
/** Fixed, so that the board stays in place as the notes change. */
const NOTES_WIDTH = 34;

const text = snakeBattleTerminalMessages[language];
const { snakes: snakeNames, waysOut } = snakeBattleMessages[language];

/** It has the snake's number, since at the start a snake is only a head. */
function headOf(seat: Seat, direction: Direction | null): string {
  return inverse(paint(LOOKS[seat].ink, `${seat + 1}${direction ? HEADINGS[direction] : "·"}`));
}

function cellsOf(view: SnakeBattleView): string[] {
  const cells = emptyCells(view.setup);

  // A snake that has just gone out is shown once more, where it was before its last move.
  for (const seat of latestOut(view)) {
    const body = view.snakes[seat].exit?.body ?? [];
    for (const cell of body) cells[cell] = paint("grey", LOOKS[seat].pattern);
    cells[body[0]] = CRASH;
  }
  for (const apple of view.apples) cells[apple] = APPLE;
  for (const [seat, { body, direction, out }] of view.snakes.entries()) {
    if (out) continue;
    for (const cell of body) cells[cell] = paint(LOOKS[seat].ink, LOOKS[seat].pattern);
    cells[body[0]] = headOf(seat, direction);
  }
  return cells;
}

function conditionOf({ body, health, out }: BattleSnake): string {
  if (out) return `${CRASH} ${waysOut[out]}`;

  const bar = "█".repeat(Math.ceil((BAR_WIDTH * health) / FULL_HEALTH)).padEnd(BAR_WIDTH, "░");
  const gauge = health > HUNGRY ? `${bar} ${health}` : paint("red", `${bar} ${health}!`);
  return `${text.length} ${bold(String(body.length).padEnd(3))} ${text.health} ${gauge}`;
}

/** `players` goes by seat, and may have gaps. */
export function drawBattle(view: SnakeBattleView, players: readonly string[]): Drawing {
  const notes = view.snakes.flatMap((snake, seat) => {
    const { pattern, ink } = LOOKS[seat];
    const sample = paint(ink, pattern) + headOf(seat, "R");
    return [
      `${sample} ${joinParts(bold(snakeNames[seat]), players[seat])}`,
      padded(`  ${conditionOf(snake)}`, NOTES_WIDTH),
    ];
  });
  return { board: fenced(cellsOf(view), view.setup), notes };
}
