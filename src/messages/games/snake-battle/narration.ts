/** Who has just gone out, and why. */
import type { Seat } from "../../../core/game.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import type { WayOut } from "../../../games/snake-battle/turn.ts";
import type { Dictionary, Language } from "../../language.ts";
import { joinParts } from "../gameTexts.ts";

/** The game's own words. They are passed in, because the file that has them imports this one. */
interface Words {
  readonly snakes: readonly string[];
  readonly waysOut: Readonly<Record<WayOut, string>>;
}

const en = {
  ranInto: (other: string): string => `ran into ${other}`,
  metHeadOn: (other: string, own: number, others: number): string =>
    `met ${other} head-on (${own} against ${others})`,
  hitPlayer: (other: string): string => `ran into the body of ${other}`,
  metPlayer: (other: string): string => `met ${other} head-on, and was not longer`,
};

const pt: typeof en = {
  ranInto: (other) => `bateu na ${other}`,
  metHeadOn: (other, own, others) => `bateu de frente com a ${other} (${own} contra ${others})`,
  hitPlayer: (other) => `bateu no corpo de ${other}`,
  metPlayer: (other) => `bateu de frente com ${other}, sem ser maior`,
};

const collisions: Dictionary<typeof en> = { en, "pt-BR": pt };

/** The snakes that have given up in this turn, or else those that went out in the turn before. */
export function latestOut({ snakes, turn }: SnakeBattleView): Seat[] {
  const outIn = (when: number): Seat[] =>
    [...snakes.keys()].filter((seat) => snakes[seat].exit?.turn === when);
  return outIn(turn).length > 0 ? outIn(turn) : outIn(turn - 1);
}

/** How the view's own snake went out, where `words.snakes` are the players' names. */
export function describeOwnExit(view: SnakeBattleView, words: Words, language: Language): string {
  const { out, exit } = view.snakes[view.seat];
  if (!out || !exit) return "";
  if (exit.by === null) return words.waysOut[out];

  const { hitPlayer, metPlayer } = collisions[language];
  return (out === "body" ? hitPlayer : metPlayer)(words.snakes[exit.by]);
}

/** It is empty if nobody has just gone out. */
export function describeExits(view: SnakeBattleView, words: Words, language: Language): string {
  const text = collisions[language];
  const lengthOf = (seat: Seat): number =>
    view.snakes[seat].exit?.length ?? view.snakes[seat].body.length;

  function causeOf(seat: Seat): string {
    const { out, exit } = view.snakes[seat];
    const by = exit?.by ?? null;
    if (by === null) return words.waysOut[out as WayOut];
    if (out === "body") return text.ranInto(words.snakes[by]);
    return text.metHeadOn(words.snakes[by], lengthOf(seat), lengthOf(by));
  }
  return joinParts(...latestOut(view).map((seat) => `${words.snakes[seat]} ${causeOf(seat)}`));
}
