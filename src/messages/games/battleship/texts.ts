import type { BattleshipChoices } from "../../../games/battleship/description.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { inEachLanguage } from "../../language.ts";
import { describeOpponent } from "../../players.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { battleshipErrors, battleshipMessages } from "./play.ts";
import { shotOf } from "./sentences.ts";

export const battleshipTexts = inEachLanguage(
  (language): GameTexts<BattleshipChoices, BattleshipSetup, BattleshipView> => {
    const { options: text, ...play } = battleshipMessages[language];
    return {
      labTopic: play.labTopic,
      scoreTitle: play.scoreTitle,
      options: () => ({
        opponent: { label: text.opponent, values: text.opponents },
        fleet: { label: text.fleet, values: text.fleets },
        touching: { label: text.touching },
        extraShot: { label: text.extraShotInDuels },
      }),
      describeCategory: ({ setup, opponent }) =>
        joinParts(
          setup.mode === "solo"
            ? text.opponents.solo
            : describeOpponent(opponent, text.opponents, language),
          text.fleets[setup.fleet],
          !setup.touching && text.apart,
          setup.mode === "duel" && setup.extraShot && text.extraShot,
        ),
      describeMove(_, position) {
        const shot = shotOf(position);
        return shot ? `${shot.cell}, ${play.answers[shot.answer]}` : play.placedFleet;
      },
      describeEnd: ({ shots }) => joinParts(play.fleetSunk, play.shotCount(shots.length)),
      describeLoss({ seat, outcome }, names) {
        const winner = outcome?.winners[0] ?? seat;
        return winner === seat ? "" : play.sunkBy(names[winner]);
      },
      botNames: play.botNames,
      portugueseErrors: battleshipErrors,
    };
  },
);
