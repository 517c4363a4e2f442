/** What the player hears of each event, and what a screen reader says. */
import type { Direction } from "../../../core/grid.ts";
import type { Crash, SnakeView } from "../../../games/snake/rules.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound, type Sound } from "../../kit/sound.ts";
import { describeApple } from "./descriptions.ts";

const TURN: Sound = [{ frequency: 260, wave: "triangle", volume: 0.22, release: 0.04 }];
const GULP: Sound = [
  { frequency: 900, roughness: 4, volume: 0.4, lowPass: 4000, release: 0.05 },
  { frequency: 300, slide: 7, volume: 0.7, attack: 0.01, release: 0.12, after: 0.04 },
];
const THUD: Sound = [
  { frequency: 140, wave: "triangle", slide: -0.8, volume: 1.1, release: 0.22 },
  { frequency: 300, roughness: 5, volume: 0.5, lowPass: 1500, release: 0.12 },
];
const OUCH: Sound = [{ frequency: 760, wave: "saw", slide: -4, volume: 0.4, release: 0.24 }];

/** A note for each way, so that steering plays a little tune. */
const TURN_PITCHES: Readonly<Record<Direction, number>> = { D: 1, L: 9 / 8, R: 5 / 4, U: 3 / 2 };
/** Each apple plays the next note of a five-note scale. */
const GULP_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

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
    playSound(TURN, TURN_PITCHES[view.direction]);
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

function playGulp(applesBefore: number): void {
  playSound(GULP, GULP_PITCHES[applesBefore % GULP_PITCHES.length]);
}
