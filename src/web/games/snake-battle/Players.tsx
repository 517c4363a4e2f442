/** Shows who has which snake: tags on the board, rounds won, and each thumb's part of the screen. */
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Seat } from "../../../core/game.ts";
import { type Player, peopleAmong } from "../../../core/players.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import { playMessages } from "../../../messages/games/snake-battle/play.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import { nameOfPlayer } from "../../../messages/players.ts";
import { COLOURS } from "../../kit/garden/coats.ts";
import { centreOf } from "../../kit/garden/layout.ts";
import { device } from "../../kit/input/controls.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { positionOf } from "./Board.tsx";
import { LooksContext } from "./looks.ts";
import { Swatch } from "./Scores.tsx";
import { WINS_NEEDED } from "./sets.ts";

type Players = readonly Player[];

/** "You", "Player 2", or a bot's level. */
export function occupantOf(players: Players, seat: Seat): string {
  const levels: Record<string, string | undefined> = inLanguage(snakeBattleMessages).occupants;
  const player = players[seat];
  const level = player.kind === "bot" ? levels[player.name] : undefined;
  return level ?? nameOfPlayer(players, seat, language.value);
}

export function RoundsWon({ name, wins }: { name: string; wins: number }): VNode {
  return (
    <span class="battle-rounds">
      {name}
      <span role="img" aria-label={inLanguage(playMessages).roundsWon(wins)}>
        {Array.from({ length: WINS_NEEDED }, (_, round) => (
          <i key={round} data-won={round < wins} />
        ))}
      </span>
    </span>
  );
}

/** Beside each head while the game stands still. Among several people, it names their controls. */
export function NameTags({ view, players }: { view: SnakeBattleView; players: Players }): VNode {
  const { setup, snakes } = view;
  const living = [...snakes.keys()].filter((seat) => !snakes[seat].out);
  return (
    <>
      {living.map((seat) => {
        const [head] = snakes[seat].body;
        const { left, top } = positionOf(setup, head);
        return (
          <p
            key={seat}
            class="battle-tag card"
            data-person={players[seat].kind === "person"}
            data-below={centreOf(setup, head).y < setup.height / 2}
            style={{ "--left": left, top, "--rows": setup.height }}
          >
            <span>
              <Swatch seat={seat} /> {occupantOf(players, seat)}
            </span>
            <small>{controlsOf(players, seat)}</small>
          </p>
        );
      })}
    </>
  );
}

function controlsOf(players: Players, seat: Seat): string {
  const text = inLanguage(playMessages);
  const people = peopleAmong(players);
  const person = people.indexOf(seat);
  if (person < 0 || people.length === 1 || device.value === "touch") return "";
  const keys = text.keySets[person];
  return device.value === "gamepad" ? text.padOrKeys(person + 1, keys) : keys;
}

/** Frames each person's part of a touch screen in their snake's colour. */
export function ThumbAreas({ people }: { people: readonly Seat[] }): VNode | null {
  const { coats } = useContext(LooksContext);
  if (people.length < 2 || device.value !== "touch") return null;
  return (
    <div class="battle-thumbs" data-people={people.length}>
      {people.map((seat) => (
        <div key={seat} style={{ color: COLOURS[coats[seat].colour].skin }}>
          <Swatch seat={seat} />
        </div>
      ))}
    </div>
  );
}
