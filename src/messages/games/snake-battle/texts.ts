import type { Direction } from "../../../core/grid.ts";
import {
  BOARDS,
  type SnakeBattleChoices,
  sizeOf,
} from "../../../games/snake-battle/description.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import type { SnakeBattleSetup } from "../../../games/snake-battle/setup.ts";
import { usualBotNames } from "../../botNames.ts";
import { type Dictionary, inEachLanguage } from "../../language.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { describeExits, describeOwnExit } from "./narration.ts";

const en = {
  labTopic: "Territory, and a search in which everyone moves at once.",
  /** By seat. No name tells of a colour or a pattern, since the player chooses those. */
  snakes: ["Noodle", "Pickle", "Waffle", "Biscuit"],
  occupants: { nobody: "Nobody", person: "Person", ...usualBotNames.en },
  side: "Board",
  mode: "Garden",
  modes: { walls: "Fenced", wrap: "No fence" },
  speed: "Speed",
  speeds: { 2: "Snail", 3: "Easy", 4: "Normal", 6: "Fast", 9: "Lightning" },
  snakeCount: (count: number): string => `${count} snakes`,
  directions: { U: "up", R: "right", D: "down", L: "left" },
  waysOut: {
    hunger: "starved",
    edge: "hit the fence",
    self: "bit itself",
    body: "hit another snake",
    head: "lost a head-on meeting",
    // It is also said of a bot that forfeits.
    resigned: "left the match",
  },
};

const pt: typeof en = {
  labTopic: "Território, e uma busca em que todos jogam ao mesmo tempo.",
  snakes: ["Pipoca", "Jujuba", "Farofa", "Cocada"],
  occupants: {
    nobody: "Ninguém",
    person: "Pessoa",
    ...usualBotNames["pt-BR"],
  },
  side: "Tabuleiro",
  mode: "Quintal",
  modes: { walls: "Com cerca", wrap: "Sem cerca" },
  speed: "Velocidade",
  speeds: { 2: "Lesma", 3: "Calma", 4: "Normal", 6: "Rápida", 9: "Relâmpago" },
  snakeCount: (count) => `${count} cobras`,
  directions: { U: "para cima", R: "para a direita", D: "para baixo", L: "para a esquerda" },
  waysOut: {
    hunger: "morreu de fome",
    edge: "bateu na cerca",
    self: "se mordeu",
    body: "bateu em outra cobra",
    head: "perdeu a cabeçada",
    resigned: "saiu da partida",
  },
};

export const snakeBattleMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

function nameSize({ width, height }: { width: number; height: number }): string {
  return `${width}×${height}`;
}

const BOARD_NAMES = Object.fromEntries(BOARDS.map((side) => [side, nameSize(sizeOf(side))]));

export const snakeBattleTexts = inEachLanguage(
  (language): GameTexts<SnakeBattleChoices, SnakeBattleSetup, SnakeBattleView> => {
    const text = snakeBattleMessages[language];
    const occupants: Record<string, string> = text.occupants;
    const speeds: Record<string, string> = text.speeds;
    return {
      labTopic: text.labTopic,
      botNames: usualBotNames[language],

      options: () => ({
        first: { label: text.snakes[0], values: occupants },
        opponent: { label: text.snakes[1], values: occupants },
        third: { label: text.snakes[2], values: occupants },
        fourth: { label: text.snakes[3], values: occupants },
        side: { label: text.side, values: BOARD_NAMES },
        mode: { label: text.mode, values: text.modes },
        speed: { label: text.speed, values: speeds },
      }),

      describeCategory: ({ setup, seating, conditions }) =>
        joinParts(
          seating?.map((name) => occupants[name] ?? name).join(" × ") ??
            text.snakeCount(setup.players),
          nameSize(setup),
          text.modes[setup.mode],
          speeds[String(conditions.speed)],
        ),

      nameWinners({ seating = [] }) {
        const people = seating.filter((name) => name === "person").length;
        if (seating.length === 0 || people === 1) return undefined;
        const names = seating.map(
          (name, seat) => `${text.snakes[seat]} (${occupants[name] ?? name})`,
        );
        const first = Math.max(0, seating.indexOf("person"));
        return [...names.slice(first), ...names.slice(0, first)];
      },

      describeMove: ({ text: move }) => text.directions[move as Direction],
      describeEvents: (view) => describeExits(view, text, language),
      describeLoss: (view, names) => describeOwnExit(view, { ...text, snakes: names }, language),
      seatNames: text.snakes,
    };
  },
);
