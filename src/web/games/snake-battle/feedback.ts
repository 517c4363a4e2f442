/** What the players hear of each turn, and what a screen reader says. */
import type { Seat } from "../../../core/game.ts";
import type { Board } from "../../../games/snake-battle/turn.ts";
import { boardMessages, describeExit } from "../../../messages/games/snake-battle/board.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import { announce } from "../../kit/announce.ts";
import { OUCH, playGulp, playTurn, THUD } from "../../kit/garden/sounds.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { playSound, type Sound } from "../../kit/sound.ts";
import { HUNGRY } from "./looks.ts";

const BONK: Sound = [
  { frequency: 520, wave: "triangle", slide: -3, volume: 0.9, release: 0.1 },
  { frequency: 180, wave: "triangle", slide: -1, volume: 1, release: 0.2, after: 0.06 },
];
const RUMBLE: Sound = [{ frequency: 110, wave: "saw", volume: 0.5, lowPass: 700, release: 0.4 }];
const EXIT_SOUNDS = { edge: THUD, body: THUD, self: OUCH, head: BONK, hunger: RUMBLE };

/** Every exit is reported. Turns, meals and hunger are reported for the `followed` seats. */
export function reportTurn(before: Board, view: Board, followed: readonly Seat[]): void {
  const text = inLanguage(boardMessages);
  const names = inLanguage(snakeBattleMessages).snakes;
  const news: string[] = [];

  for (const [seat, { out, body, health, direction }] of view.snakes.entries()) {
    const earlier = before.snakes[seat];
    if (earlier.out || (!out && !followed.includes(seat))) continue;

    if (out) {
      if (out !== "resigned") playSound(EXIT_SOUNDS[out]);
      news.push(describeExit(view, seat, language.value));
    } else if (body.length > earlier.body.length) {
      playGulp(body.length);
      news.push(text.grew(names[seat], body.length));
    } else if (health === HUNGRY) {
      playSound(RUMBLE);
      news.push(text.isHungry(names[seat]));
    } else if (direction && direction !== earlier.direction) {
      playTurn(direction);
    }
  }
  if (news.length > 0) announce(news.join(" "));
}
