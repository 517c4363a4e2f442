/** The knockout as far as it has been shown. What is still secret is not in the page at all. */
import { Check } from "lucide-preact";
import type { VNode } from "preact";
import type { Tie, Tournament } from "../../../../../formats/tournament.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { Name } from "./Name.tsx";
import { figuresFor, formatFigure, labelOf, rankAmong, seatCountOf } from "./ranking.ts";

export function nameOfStage({ bracket }: Tournament, stage: number): string {
  const text = inLanguage(showMessages);
  return text.stages[bracket.length - 1 - stage] ?? text.knockout;
}

/** By entrant: the number that counts most in the tie's matches. It is empty until all have played. */
export function tallyOf(tournament: Tournament, { entrants, matches }: Tie): Map<number, string> {
  const hasPlayed = (one: number): boolean =>
    matches.some(({ scheduled }) => scheduled.seats.some(({ entrant }) => entrant === one));
  if (!entrants.every(hasPlayed)) return new Map();

  const rows = rankAmong(tournament, entrants, matches);
  const [figure] = figuresFor(tournament, rows, language.value);
  return new Map(
    rows.map((row) => [row.entrant, formatFigure(figure.valueIn(row), language.value)]),
  );
}

interface BracketProps {
  readonly tournament: Tournament;
  readonly firstStage: number;
  /** The stage that is about to be played. */
  readonly stage: number;
}

export function Bracket({ tournament, firstStage, stage }: BracketProps): VNode {
  const text = inLanguage(showMessages);
  const stages = [...tournament.bracket.keys()].slice(firstStage);
  const lines = tournament.bracket[firstStage].flatMap(({ entrants }) => entrants).length;

  return (
    <>
      <header>
        <h1>{text.knockout}</h1>
        <p>{text.levelTies}</p>
      </header>
      <div
        class="show-bracket"
        data-in-pairs={seatCountOf(tournament) <= 2}
        style={{ "--lines": lines }}
      >
        {stages.map((index) => (
          <section key={index} data-next={index === stage} data-secret={index > stage}>
            <h2 class="one-line">{nameOfStage(tournament, index)}</h2>
            {tournament.bracket[index].map((tie, number) => (
              <div key={number}>
                <ul class="card">
                  {index > stage ? (
                    tie.entrants.map((_, line) => <li key={line}>?</li>)
                  ) : (
                    <TieLines
                      tournament={tournament}
                      tie={tie}
                      nextStage={index < stage ? tournament.bracket[index + 1] : undefined}
                    />
                  )}
                </ul>
              </div>
            ))}
          </section>
        ))}
      </div>
    </>
  );
}

interface TieLinesProps {
  readonly tournament: Tournament;
  readonly tie: Tie;
  /** Given once the tie has been shown. */
  readonly nextStage?: readonly Tie[];
}

function TieLines({ tournament, tie, nextStage }: TieLinesProps): VNode[] {
  const tally = nextStage && tallyOf(tournament, tie);
  return tie.entrants.map((entrant) => {
    const goesOn = nextStage?.some(({ entrants }) => entrants.includes(entrant));
    return (
      <li key={entrant} data-goes-on={goesOn}>
        <Name>{labelOf(tournament.entries[entrant])}</Name>
        {goesOn && <Check role="img" aria-label={inLanguage(showMessages).goesOn} />}
        <b>{tally?.get(entrant)}</b>
      </li>
    );
  });
}
