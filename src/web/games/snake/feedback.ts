/** What the player hears of each event, and what a screen reader says. */
import type { Crash, SnakeView } from "../../../games/snake/rules.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { announce } from "../../kit/announce.ts";
import { OUCH, playGulp, playTurn, THUD } from "../../kit/garden/sounds.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { describeApple } from "./descriptions.ts";

/** An autopilot may eat hundreds of apples a second. These gaps limit the sounds and the speech. */
const GULP_GAP_MS = 140;
const NEWS_GAP_MS = 5000;
let nextGulpAt = 0;
let nextNewsAt = 0;

export function reportStep(before: SnakeView, view: SnakeView): void {
  const text = inLanguage(snakeMessages);

  if (view.crash) {
    playCrash(view.crash);
  } else if (view.score > before.score) {
    playGulp(before.score);
    announce(`${text.score(view.score)}. ${describeApple(view)}`);
  } else if (view.direction !== before.direction) {
    playTurn(view.direction);
    announce(text.turned(text.directions[view.direction]));
  }
}

/** `view` may be many steps on from `before`. */
export function reportPilotedSteps(before: SnakeView, view: SnakeView): void {
  if (view.crash) playCrash(view.crash);
  if (view.outcome || view.score === before.score) return;

  const now = performance.now();
  if (now >= nextGulpAt) {
    nextGulpAt = now + GULP_GAP_MS;
    playGulp(before.score);
  }
  if (now >= nextNewsAt) {
    nextNewsAt = now + NEWS_GAP_MS;
    announce(inLanguage(snakeMessages).score(view.score));
  }
}

function playCrash({ into }: Crash): void {
  playSound(into === "self" ? OUCH : THUD);
}
