/** A board of Batalha de Cobrinhas in words. */
import type { Seat } from "../../../core/game.ts";
import { type Board, FULL_HEALTH } from "../../../games/snake-battle/turn.ts";
import type { Dictionary, Language } from "../../language.ts";
import { snakeBattleMessages } from "./texts.ts";

const en = {
  length: "Length",
  out: "out",
  health: (health: number): string => `health ${health}`,
  snake: (name: string, row: number, column: number, length: number): string =>
    `${name}: row ${row}, column ${column}, length ${length}.`,
  apple: (row: number, column: number): string => `Apple: row ${row}, column ${column}.`,
  grew: (name: string, length: number): string => `${name}: length ${length}.`,
  isHungry: (name: string): string => `${name} is hungry!`,
  ranInto: (name: string, other: string): string => `${name} ran into ${other}.`,
  wasShorter: (name: string, other: string, own: number, longer: number): string =>
    `Head-on: ${other} was longer than ${name}, ${longer} to ${own}.`,
  wasEqual: (name: string, other: string, length: number): string =>
    `Head-on: ${name} was as long as ${other}, ${length} to ${length}.`,
};

const pt: typeof en = {
  length: "Tamanho",
  out: "fora",
  health: (health) => `energia ${health}`,
  snake: (name, row, column, length) =>
    `${name}: linha ${row}, coluna ${column}, tamanho ${length}.`,
  apple: (row, column) => `Maçã: linha ${row}, coluna ${column}.`,
  grew: (name, length) => `${name}: tamanho ${length}.`,
  isHungry: (name) => `${name} está com fome!`,
  ranInto: (name, other) => `${name} bateu na ${other}.`,
  wasShorter: (name, other, own, longer) =>
    `Cabeçada: ${other} era maior que ${name}, ${longer} a ${own}.`,
  wasEqual: (name, other, length) =>
    `Cabeçada: ${name} empatou com ${other}, ${length} a ${length}.`,
};

export const boardMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

/** Why a snake went out, in a sentence. It is empty for one that is still in. */
export function describeExit({ snakes, turn }: Board, seat: Seat, language: Language): string {
  const text = boardMessages[language];
  const { snakes: names, waysOut } = snakeBattleMessages[language];
  const { out, exit } = snakes[seat];
  if (!out || !exit) return "";
  if (exit.by === null) return `${names[seat]} ${waysOut[out]}.`;
  if (out !== "head") return text.ranInto(names[seat], names[exit.by]);

  // The view holds the other snake's length at the meeting only until that snake eats again.
  const other = snakes[exit.by];
  const turnOfItsLastMeal = (other.exit?.turn ?? turn - 1) - (FULL_HEALTH - other.health);
  if (turnOfItsLastMeal > exit.turn) return `${names[seat]} ${waysOut.head}.`;

  const otherLength = other.exit?.length ?? other.body.length;
  return otherLength === exit.length
    ? text.wasEqual(names[seat], names[exit.by], exit.length)
    : text.wasShorter(names[seat], names[exit.by], exit.length, otherLength);
}

/** For screen readers: where the heads and the apples are. */
export function describeSnakes(board: Board, language: Language): string {
  const text = boardMessages[language];
  const names = snakeBattleMessages[language].snakes;
  const rowOf = (cell: number): number => Math.floor(cell / board.setup.width) + 1;
  const columnOf = (cell: number): number => (cell % board.setup.width) + 1;

  const snakes = board.snakes.map(({ body, out }, seat) =>
    out
      ? describeExit(board, seat, language)
      : text.snake(names[seat], rowOf(body[0]), columnOf(body[0]), body.length),
  );
  const apples = board.apples.map((cell) => text.apple(rowOf(cell), columnOf(cell)));
  return [...snakes, ...apples].join(" ");
}
