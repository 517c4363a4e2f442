/** Each snake's line on the scoreboard. */
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Seat } from "../../../core/game.ts";
import { type Board, FULL_HEALTH } from "../../../games/snake-battle/turn.ts";
import { boardMessages } from "../../../messages/games/snake-battle/board.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import { CoatSwatch } from "../../kit/garden/CoatSwatch.tsx";
import { inLanguage } from "../../kit/settings.ts";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import { HUNGRY, LooksContext } from "./looks.ts";
import "./scores.css";

/** A piece of a seat's snake, with its colour and pattern. */
export function Swatch({ seat }: { seat: Seat }): VNode {
  return <CoatSwatch coat={useContext(LooksContext).coats[seat]} />;
}

/** A snake's name, pattern, length and health. `below` goes under them. */
export function snakeStat(view: Board, seat: Seat, below?: VNode): Stat {
  const text = inLanguage(boardMessages);
  const { body, health, exit } = view.snakes[seat];
  const healthLeft = exit ? 0 : health;
  const value = (
    <div class="battle-score" data-out={!!exit} data-hungry={healthLeft <= HUNGRY}>
      <Swatch seat={seat} />
      <span title={text.length}>{exit ? <X size={20} aria-label={text.out} /> : body.length}</span>
      <span class="battle-health" role="img" aria-label={text.health(healthLeft)}>
        <i style={{ width: `${(100 * healthLeft) / FULL_HEALTH}%` }} />
      </span>
      {below}
    </div>
  );
  return { label: inLanguage(snakeBattleMessages).snakes[seat], value, isWide: true };
}
