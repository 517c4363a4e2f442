import { ArrowRight, FastForward, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { snakeBattle } from "../../../games/snake-battle/game.ts";
import { describeExit } from "../../../messages/games/snake-battle/board.ts";
import { playMessages } from "../../../messages/games/snake-battle/play.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import type { EndingWords } from "../../../messages/players.ts";
import { aspectOf } from "../../kit/garden/layout.ts";
import { Sign } from "../../kit/garden/Sign.tsx";
import { device } from "../../kit/input/controls.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { PauseButton, RestartButton } from "../../play/frame/matchButtons.tsx";
import { PlayFrame } from "../../play/frame/PlayFrame.tsx";
import { useWardrobe } from "../../play/wardrobe/useWardrobe.tsx";
import { Board, recentExits } from "./Board.tsx";
import { type BattleSession, Driver } from "./driver.ts";
import { HUNGRY, LooksContext, looksFor } from "./looks.ts";
import { NameTags, occupantOf, RoundsWon, ThumbAreas } from "./Players.tsx";
import { snakeStat } from "./Scores.tsx";
import { useBotWorkers } from "./useBotWorkers.ts";
import { useSteering } from "./useSteering.ts";
import "./play.css";

/** It is not played online, so its seat is always a session. */
export function PlayScreen({ seat: session }: { seat: BattleSession }): VNode {
  const text = inLanguage(playMessages);
  const askBot = useBotWorkers();
  const [driver] = useState(() => new Driver(session, askBot));
  driver.followSession();
  useSteering(driver);

  const { view, phase, set, people } = driver;
  const { players, ownSeat } = session;
  const { setup, snakes } = view;
  const wardrobe = useWardrobe(session);
  const looks = useMemo(
    () => looksFor(wardrobe.look, players, ownSeat),
    [wardrobe.look, session.matchKey],
  );
  const [head] = snakes[ownSeat].exit?.body ?? snakes[ownSeat].body;
  const stats = players.map((_, seat) =>
    snakeStat(view, seat, <RoundsWon name={occupantOf(players, seat)} wins={set.wins[seat]} />),
  );

  function startNewSet(): void {
    set.clear();
    driver.restart();
  }

  return (
    <LooksContext.Provider value={looks}>
      <ThumbAreas people={people} />
      <PlayFrame
        game={snakeBattle}
        seat={session}
        // The scoreboard names every player, so the title names no opponent.
        against={set.countsThisRound ? text.round(set.roundNumber) : text.extraRound}
        aspect={aspectOf(setup)}
        stats={stats}
        status={<p class="status-line">{statusSentence(driver)}</p>}
        actions={<Actions driver={driver} lookButton={wardrobe.button} />}
        options={
          <>
            {wardrobe.button}
            {set.roundNumber > 1 && (
              <Button label={text.newSet} icon={RotateCcw} onClick={startNewSet} />
            )}
          </>
        }
        help={text.help}
        hidesHint={people.length !== 1}
        ending={
          phase === "over"
            ? {
                ...describeEnd(driver),
                againLabel: set.isDecided ? text.newSet : text.nextRound,
                againIcon: set.isDecided ? RotateCcw : ArrowRight,
                onAgain: () => driver.nextRound(),
                news: wardrobe.news,
                actions: wardrobe.news && wardrobe.shortButton,
              }
            : null
        }
      >
        <Board
          view={view}
          animate={(elapsedMs) => driver.advance(elapsedMs)}
          hidesCauses={driver.isAPersonIn && !view.outcome}
        >
          {phase !== "running" && phase !== "over" && <NameTags view={view} players={players} />}
          <Sign setup={setup} head={head} driver={driver} />
        </Board>
      </PlayFrame>
      {wardrobe.dialog}
    </LooksContext.Provider>
  );
}

function Actions({ driver, lookButton }: { driver: Driver; lookButton: VNode }): VNode {
  const text = inLanguage(playMessages);
  const { phase, playing, canSkip } = driver;
  return (
    <>
      <PauseButton driver={driver} main={!playing && !canSkip} isTight={canSkip} />
      {canSkip && (
        <Button main label={text.skip} icon={FastForward} onClick={() => driver.skip()} />
      )}
      {phase === "paused" && !canSkip && <RestartButton onRestart={() => driver.restart()} />}
      {phase === "waiting" && lookButton}
    </>
  );
}

function statusSentence({ phase, view, people, canSkip }: Driver): string {
  const text = inLanguage(playMessages);
  const names = inLanguage(snakeBattleMessages).snakes;
  if (phase === "paused") return text.takeYourTime;
  if (phase === "counting") return text.getReady;
  if (phase === "waiting") {
    if (people.length === 0) return text.onlyBots;
    if (device.value !== "touch") return text.toStart;
    return people.length > 1 ? text.ownPart : text.toStartByTouch;
  }

  const [exit] = recentExits(view);
  const hungry = people.find(
    (seat) => !view.snakes[seat].out && view.snakes[seat].health <= HUNGRY,
  );
  if (canSkip) return text.botsPlayOn;
  if (hungry !== undefined) return text.mustEat(names[hungry]);
  return exit === undefined ? text.outlast : describeExit(view, exit, language.value);
}

function describeEnd({ view, people, set }: Driver): EndingWords {
  const text = inLanguage(playMessages);
  const detail = set.countsThisRound
    ? text.score(set.wins.join(" × "), set.isDecided)
    : text.notInSet;
  const winner = view.outcome?.winners.at(0);
  if (winner === undefined) return { mood: "draw", title: text.drawn, detail };

  const isPerson = people.includes(winner);
  const name = inLanguage(snakeBattleMessages).snakes[winner];
  const { round, wholeSet } = isPerson && people.length === 1 ? text.youWon : text.won(name);
  const mood = isPerson || people.length === 0 ? "win" : "loss";
  return { mood, title: set.isDecided ? wholeSet : round, detail };
}
