/** The league's table. Its rows slide to their new places, round after round. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Tournament } from "../../../../../formats/tournament.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { announce } from "../../../../kit/announce.ts";
import { inLanguage, language, reducedMotion } from "../../../../kit/settings.ts";
import { Name } from "./Name.tsx";
import { figuresFor, formatFigure, labelOf, seatCountOf, standingsAfter } from "./ranking.ts";
import { PODIUM_PLACES } from "./scenes.ts";

export const MOST_ROWS = 32;
const MOST_IN_ONE_COLUMN = 10;
const ROUND_MS = 1400;
/** A longer run of rounds is crossed in strides. */
const MOST_STRIDES = 4;

interface StandingsProps {
  readonly tournament: Tournament;
  readonly from: number;
  readonly to: number;
  readonly onPick: (entrant: number, round: number) => void;
}

export function Standings({ tournament, from, to, onPick }: StandingsProps): VNode {
  const text = inLanguage(showMessages);
  const [round, setRound] = useState(reducedMotion.value ? to : Math.max(1, from));
  const rows = standingsAfter(tournament, round);
  const earlier = from > 0 ? standingsAfter(tournament, from) : rows;
  const figures = figuresFor(tournament, rows, language.value);
  const shown = rows.slice(0, MOST_ROWS);
  const columns = shown.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const perColumn = Math.ceil(shown.length / columns);
  const { rounds, entries } = tournament;

  useEffect(() => {
    if (round === to) {
      const best = rows.slice(0, PODIUM_PLACES);
      announce(
        best.map((row) => `${text.place(row.rank)} ${labelOf(entries[row.entrant])}`).join(", "),
      );
      return;
    }
    const stride = Math.ceil((to - from) / MOST_STRIDES);
    const timer = setTimeout(() => setRound(Math.min(to, round + stride)), ROUND_MS);
    return () => clearTimeout(timer);
  }, [round]);

  // A row slides only if it keeps its place in the document.
  const inOrderOfEntry = [...shown].sort((one, other) => one.entrant - other.entrant);
  return (
    <>
      <header>
        <h1>{round === rounds ? text.finalStandings : text.afterRound(round, rounds)}</h1>
        <p>
          {seatCountOf(tournament) > 2
            ? text.pointsRule
            : figures.map(({ title }) => title).join(" · ")}
        </p>
        {rows.length > shown.length && <p>{text.andMore(rows.length - shown.length)}</p>}
      </header>
      <ul class="show-standings" style={{ "--columns": columns, "--rows": perColumn }}>
        {inOrderOfEntry.map((row) => {
          const index = shown.indexOf(row);
          const rankBefore = earlier.find(({ entrant }) => entrant === row.entrant)?.rank;
          const place = { "--column": Math.floor(index / perColumn), "--row": index % perColumn };
          return (
            <li key={row.entrant} style={{ ...place, order: index }} data-leads={row.rank === 1}>
              <button type="button" onClick={() => onPick(row.entrant, round)}>
                <b>{row.rank}</b>
                <Name>{labelOf(entries[row.entrant])}</Name>
                <Climb places={(rankBefore ?? row.rank) - row.rank} />
                {figures.map((figure) => (
                  <strong key={figure.title} title={figure.title}>
                    {formatFigure(figure.valueIn(row), language.value)}
                  </strong>
                ))}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Climb({ places }: { places: number }): VNode | null {
  if (places === 0) return null;
  const { rose, fell } = inLanguage(showMessages);
  return (
    <small data-rose={places > 0} role="img" aria-label={places > 0 ? rose(places) : fell(-places)}>
      {Math.abs(places)}
    </small>
  );
}
