/** One match on its game's own board, with its players and what has become of each so far. */
import type { VNode } from "preact";
import type { Outcome, Seat } from "../../../../../core/game.ts";
import { rankOf, resultFor } from "../../../../../core/scores.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import type { ReplayView } from "../../../../play/replayView.ts";
import { Name } from "./Name.tsx";
import { describeFate, shortNames } from "./reasons.ts";
import type { Screening } from "./screening.ts";

/** A place where there are more than two seats, and else a word. A solo match has only a win. */
export function describeStanding(outcome: Outcome, seat: Seat, seatCount: number): string {
  const text = inLanguage(showMessages);
  if (seatCount > 2) return text.place(rankOf(outcome, seat));
  const result = resultFor(outcome, seat);
  return seatCount === 1 && result !== "win" ? "" : text.results[result];
}

interface MatchCardProps {
  readonly screening: Screening;
  readonly replayView: ReplayView;
}

export function MatchCard({ screening, replayView }: MatchCardProps): VNode {
  const { playback, names } = screening;
  const { shown } = playback;
  const { outcome } = shown;
  const stats = replayView.stats(shown, names);
  const story = { ...screening, names: shortNames(names) };

  return (
    <div class="show-match" data-seats={names.length}>
      <div class="show-board" inert>
        <replayView.Stage playback={playback} names={names} flat bare />
      </div>
      <ul>
        {names.map((name, seat) => {
          const fate = describeFate(story, shown, seat, language.value);
          const standing = outcome && describeStanding(outcome, seat, names.length);
          const hasWon = outcome?.winners.includes(seat);
          return (
            <li
              key={seat}
              data-won={hasWon}
              data-out={!!fate && !hasWon}
              data-told={!!(fate || standing)}
            >
              <div class="show-stat" title={stats[seat]?.label}>
                {stats[seat]?.value}
              </div>
              <Name>{name}</Name>
              <p>
                {standing && <b>{standing}</b>}
                {standing && fate && " · "}
                {fate}
              </p>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
