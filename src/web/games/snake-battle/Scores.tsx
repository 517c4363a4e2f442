/** Each snake's line on the scoreboard. */
import { X } from "lucide-preact";
import type { VNode } from "preact";
import type { Seat } from "../../../core/game.ts";
import { type Board, FULL_HEALTH } from "../../../games/snake-battle/turn.ts";
import { boardMessages } from "../../../messages/games/snake-battle/board.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import { HUNGRY, LOOKS } from "./looks.ts";
import "./scores.css";

/** The centres of a swatch's markings, in radii of the body. */
const CLOSE_MARKINGS = [-1.45, 0, 1.45];
const FAR_MARKINGS = [-0.95, 0.95];

/** A piece of a seat's snake, with its colour and pattern. */
export function Swatch({ seat }: { seat: Seat }): VNode {
  const { colours, pattern } = LOOKS[seat];
  return (
    <svg class="battle-swatch" viewBox="-2.7 -1.2 5.4 2.4" aria-hidden="true">
      <rect x="-2.55" y="-1.05" width="5.1" height="2.1" rx="1.05" fill={colours.skin} />
      {(pattern.spacing > 0.5 ? FAR_MARKINGS : CLOSE_MARKINGS).map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path d={pattern.marking} fill={colours.markings} />
          <path d={pattern.heart} fill={colours.spots} />
        </g>
      ))}
    </svg>
  );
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
