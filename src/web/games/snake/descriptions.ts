/** A match in words: its setup, and for screen readers its board. */

import type { SnakeView } from "../../../games/snake/rules.ts";
import { speedOf } from "../../../games/snake/speeds.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { snakeTexts } from "../../../messages/games/snake/texts.ts";
import { centreOf } from "../../kit/garden/layout.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { SnakeMatch } from "./ghost.ts";

export function describeSetup(match: SnakeMatch): string {
  const category = { setup: match.setup, opponent: null, conditions: { speed: speedOf(match) } };
  return inLanguage(snakeTexts).describeCategory(category);
}

export function describeBoard(view: SnakeView): string {
  const text = inLanguage(snakeMessages);
  const { x, y } = centreOf(view.setup, view.body[0]);
  const head = text.head(Math.ceil(y), Math.ceil(x), text.directions[view.direction]);
  return `${head} ${describeApple(view)}`;
}

/** The way from the head to the nearest apple. */
export function describeApple({ setup, body, apple }: SnakeView): string {
  if (apple === null) return "";
  const { appleAt, directions } = inLanguage(snakeMessages);
  const [from, to] = [centreOf(setup, body[0]), centreOf(setup, apple)];

  const legs = [
    { cells: Math.abs(to.y - from.y), way: to.y < from.y ? directions.U : directions.D },
    { cells: Math.abs(to.x - from.x), way: to.x < from.x ? directions.L : directions.R },
  ].filter(({ cells }) => cells > 0);
  return appleAt(legs.map(({ cells, way }) => `${cells} ${way}`).join(", "));
}
