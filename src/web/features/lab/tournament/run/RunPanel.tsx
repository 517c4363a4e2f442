/** Start, the progress, Pause and Resume, and the bots that a run stopped or left out. */
import { Pause, Play, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { beginTournament, type Entry, type Tournament } from "../../../../../formats/tournament.ts";
import { runMessages } from "../../../../../messages/lab/tournamentRun.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import type { Problem } from "../../bot/sandbox/protocol.ts";
import { describeProblem } from "../../bot/wording.ts";
import { hasChangedSince } from "../planning.ts";
import { earlierTournament, plan, replaceTournament, tournament } from "../state.ts";
import { isFinished, leagueSizeOf, MOST_MATCHES } from "./progress.ts";
import { runMark } from "./runMark.ts";
import { letPlayAgain, pause, resume, resumeIfCutShort, runStatus, start } from "./runner.ts";
import "./run.css";

export function RunPanel(): VNode {
  useEffect(resumeIfCutShort, []);
  const text = inLanguage(runMessages);
  const latest = tournament.value;
  const earlier = earlierTournament.value;
  const isRunning = runStatus.value === "checking" || runStatus.value === "playing";
  const canResume = !!latest && !isFinished(latest);

  const next = beginTournament(plan.value, "");
  const size = leagueSizeOf(next);
  let obstacle = "";
  if (next.entries.length < 2) obstacle = text.needsBots;
  else if (size > MOST_MATCHES) obstacle = text.tooManyMatches(size, MOST_MATCHES);

  return (
    <div class="tournament-run">
      <div class="tournament-run-buttons">
        {(isRunning || canResume) && (
          <Button
            label={isRunning ? text.pause : text.resume}
            icon={isRunning ? Pause : Play}
            main={!isRunning}
            onClick={isRunning ? pause : resume}
          />
        )}
        {!isRunning && (
          <Button
            label={latest ? text.startAgain : text.start}
            icon={latest ? RotateCcw : Play}
            main={!latest}
            disabled={!!obstacle}
            onClick={start}
          />
        )}
        {!isRunning && earlier && (
          <Button label={text.bringBack} icon={Undo2} onClick={() => replaceTournament(earlier)} />
        )}
      </div>
      {!isRunning && <p>{obstacle || text.plan(next.entries.length, size)}</p>}
      {latest && hasChangedSince(latest, plan.value) && <p class="advice">{text.changedSince}</p>}
      {latest && <Progress latest={latest} />}
      {latest && <Troubles latest={latest} />}
    </div>
  );
}

function statusOf(latest: Tournament): string {
  const text = inLanguage(runMessages);
  const status = runStatus.value;
  if (status === "checking") return text.checking;
  if (status === "failed") return text.failed;
  if (isFinished(latest)) return latest.league.length > 0 ? text.finished : text.tooFewLoaded;
  if (status === "playing") return latest.bracket.length > 0 ? text.knockout : text.league;
  return runMark.value?.tab ? text.elsewhere : text.paused;
}

function Progress({ latest }: { latest: Tournament }): VNode {
  const text = inLanguage(runMessages);
  const [played, total] = [latest.league.length, leagueSizeOf(latest)];
  return (
    <div class="tournament-run-progress">
      <strong role="status">{statusOf(latest)}</strong>
      <span>{text.played(played, total)}</span>
      <progress aria-label={text.progress} max={total} value={played} />
    </div>
  );
}

function Troubles({ latest }: { latest: Tournament }): VNode | null {
  const text = inLanguage(runMessages);
  // The list of entries already tells of those that were never going to play.
  const isNews = ({ id, problem }: Entry): boolean =>
    !!problem && !plan.value.entries.some((entry) => entry.id === id && entry.problem);
  const leftOut = latest.leftOut.filter(isNews);
  const stops = latest.stops ?? [];
  if (leftOut.length + stops.length === 0) return null;

  return (
    <ul class="tournament-run-troubles">
      {leftOut.map(({ id, name, problem }) => (
        <li key={id}>
          <b>{name}</b> {text.leftOut} {describeProblem(problem as Problem)}
        </li>
      ))}
      {stops.map(({ entrant, fault }) => {
        const hasEndedTab = fault.kind === "crashed" && !fault.line;
        return (
          <li key={entrant}>
            <b>{latest.entries[entrant]?.name}</b> {text.stopped}{" "}
            {hasEndedTab ? text.endedTab : describeProblem(fault as Problem)}{" "}
            {hasEndedTab && <Button label={text.playAgain} onClick={() => letPlayAgain(entrant)} />}
          </li>
        );
      })}
    </ul>
  );
}
