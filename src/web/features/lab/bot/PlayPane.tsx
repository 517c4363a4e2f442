import { Gamepad2, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Referee } from "../../../../arena/referee.ts";
import type { Seat } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import { playerSeatOf, playersOf } from "../../../../core/players.ts";
import type { Challenge } from "../../../../formats/challenge.ts";
import { drawSeed } from "../../../../library.ts";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { homeMessages } from "../../../../messages/home.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { keptBotMessages } from "../../../../messages/lab/keptBots.ts";
import { playerMessages } from "../../../../messages/players.ts";
import { gameScreens } from "../../../games/registry.ts";
import { useBackCloses } from "../../../kit/back.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { BackButton, Button } from "../../../kit/ui/Button.tsx";
import { ErrorScreen } from "../../../kit/ui/MessageScreen.tsx";
import { useLoaded } from "../../../kit/useLoaded.ts";
import { SurroundingsContext } from "../../../play/frame/PlayFrame.tsx";
import { LocalPlay } from "../../../play/LocalPlay.tsx";
import { forgetUnplayedChallenges } from "../../../play/plans.ts";
import type { Session } from "../../../play/session.ts";
import { useBots, useSession } from "../../../play/useSession.ts";
import type { WebGame } from "../../../play/webGame.ts";
import { type BotEditorState, reportSandboxFailure } from "./editorState.ts";
import { DuelRivalField, describeRivalProblem, RivalProblem } from "./kept/rivalParts.tsx";
import type { KeptRival } from "./labMatches.ts";
import { MatchFields, Problems, RunStatus } from "./paneParts.tsx";
import { openSandbox } from "./sandbox/frame.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { SandboxedBot } from "./sandbox/sandboxedBot.ts";
import { describeProblem } from "./wording.ts";

export function PlayPane({ state }: { state: BotEditorState }): VNode {
  return (
    <>
      <MatchFields state={state}>
        <DuelRivalField state={state} />
      </MatchFields>
      {state.hasOpponents ? <DuelOffer state={state} /> : <SoloOffer state={state} />}
    </>
  );
}

function DuelOffer({ state }: { state: BotEditorState }): VNode {
  const text = inLanguage(botMessages);
  const problem = state.duelProblem.value;
  return (
    <>
      {problem && !state.duelRival && <Problems state={state} problem={problem} />}
      <RivalProblem desk={state.desk} rival={state.duelRival} problem={problem} />
      <p>{state.game.description?.movesAtOnce ? text.aboutDuelAtOnce : text.aboutDuel}</p>
      <div class="lab-row">
        <Button main label={text.start} icon={Gamepad2} onClick={() => state.startPlaying()} />
      </div>
    </>
  );
}

function SoloOffer({ state }: { state: BotEditorState }): VNode | null {
  const text = inLanguage(botMessages);
  const { score: format = String } = inLanguage(gameIntroductions)[state.gameId];
  const run = state.runs.value.play;
  if (!run) return null;

  const { report } = run;
  const { keptRival } = run.request;
  const { challenge } = state;
  const again = (): void => state.play();
  return (
    <>
      <RunStatus state={state} run={run} />
      {report && <Problems state={state} problem={report.problem} warnings={report.warnings} />}
      <RivalProblem desk={state.desk} rival={keptRival} problem={report?.rivalProblem} />
      {challenge && <h2>{`${keptRival?.name ?? text.yourBot}: ${format(challenge.toBeat)}`}</h2>}
      {report?.recording && (
        <>
          <p>{challenge ? text.invitation : text.noScore}</p>
          <div class="lab-row">
            <Button
              main
              label={text.yourTurn}
              icon={Gamepad2}
              disabled={!challenge}
              onClick={() => state.startPlaying()}
            />
            {state.isSample && <Button label={text.playAgain} icon={RotateCw} onClick={again} />}
          </div>
        </>
      )}
    </>
  );
}

/** "How to play" has a link to this very address. It changes no route, so it is handled here. */
function leaveByLinkToHere(state: BotEditorState): () => void {
  const onClick = (event: MouseEvent): void => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link?.href !== location.href) return;
    // The browser would report it as a step in its history, which looks like Back.
    event.preventDefault();
    state.stopPlaying();
  };
  addEventListener("click", onClick);
  return () => removeEventListener("click", onClick);
}

interface PlayProps {
  readonly state: BotEditorState;
  readonly game: WebGame;
  readonly back: VNode;
}

/** The game's own screen, for playing against the bot. */
export function PlayTheBot({ state }: { state: BotEditorState }): VNode {
  const game = useLoaded(gameScreens[state.gameId].load);
  const leave = (): void => state.stopPlaying();
  useBackCloses(leave);
  useLayoutEffect(() => leaveByLinkToHere(state), [state]);

  if (game === "failed") return <ErrorScreen reason="crashed" />;
  if (!game) return <p class="loading">{inLanguage(homeMessages).loading}</p>;

  const back = <BackButton label={inLanguage(botMessages).backToCode} onClick={leave} />;
  const Play = state.hasOpponents ? Duel : BeatItsScore;
  return <Play state={state} game={game} back={back} />;
}

/** Solo, the bot's match is a challenge like any that a friend could send. */
function BeatItsScore({ state, game, back }: PlayProps): VNode {
  useMemo(forgetUnplayedChallenges, []);
  // The player has now seen what was hidden, so another try needs another seed.
  const ending = game.rules.description.hasSecrets
    ? { againLabel: inLanguage(botMessages).playAgain, onAgain: () => state.play() }
    : undefined;

  return (
    <SurroundingsContext.Provider value={{ back, ending }}>
      <LocalPlay game={game} challenge={state.challenge as Challenge} />
    </SurroundingsContext.Provider>
  );
}

/** Matches between the player and their bot, who take turns to start. None is saved or counted. */
function Duel({ state, game, back }: PlayProps): VNode {
  const [rival] = useState(() => state.duelRival);
  const session = useSession(() => ({
    game: game.rules,
    isUnfiled: true,
    newMatch(previous) {
      const match = new Match(game.rules, state.setup, drawSeed());
      match.meta.seat = previous ? (playerSeatOf(previous) + 1) % match.seats.length : 0;
      return match;
    },
    players(match) {
      // The written bot sits after the player. Any further seats keep their built-in bots.
      const botSeat = (playerSeatOf(match) + 1) % match.seats.length;
      return playersOf(match).map((player, seat) =>
        seat === botSeat ? { kind: "writtenBot", name: rival?.name } : player,
      );
    },
  }));
  useWrittenBot(session, state, game, rival);
  useBots(session, game.botPauseMs);

  const problem = state.duelProblem.value;
  const subtitle = rival?.name ?? inLanguage(playerMessages).writtenBot;
  const detail =
    problem && (rival ? describeRivalProblem(rival, problem) : describeProblem(problem));
  // A forfeit is recorded as a resignation, which the game would announce.
  const title = inLanguage(keptBotMessages).rivalForfeited(subtitle);
  const ending = detail ? { title, detail } : undefined;
  return (
    <SurroundingsContext.Provider value={{ back, subtitle, ending }}>
      <game.PlayScreen seat={session} />
    </SurroundingsContext.Provider>
  );
}

/** Has the lab's bot, in a sandbox, make its moves in a session. A fault is a resignation. */
function useWrittenBot(
  session: Session,
  state: BotEditorState,
  game: WebGame,
  rival: KeptRival | undefined,
): void {
  const [loaded, setLoaded] = useState<{ bot: SandboxedBot; code: string } | null>(null);
  const { matchKey, botToMove } = session;
  const isOver = session.match.outcome !== null;

  function report(problem: Problem, code: string): void {
    state.duelProblem.value = problem;
    if (!rival) state.markProblem(problem, code);
  }

  // Each match gets a sandbox of its own.
  useEffect(() => {
    if (isOver) return;
    const left = new AbortController();

    async function load(code: string): Promise<void> {
      const bot = await SandboxedBot.connect(openSandbox(left.signal), code);
      const problem = await bot.load(drawSeed());
      if (left.signal.aborted) return;
      if (!problem) return setLoaded({ bot, code });
      report(problem, code);
      state.stopPlaying();
    }

    state.duelProblem.value = null;
    if (!rival) state.file.keepRun(state.file.code);
    load(rival?.code ?? state.file.code).catch(
      (error) => left.signal.aborted || reportSandboxFailure(error),
    );
    return () => {
      left.abort();
      setLoaded(null);
    };
  }, [matchKey, isOver]);

  useEffect(() => {
    if (!loaded || botToMove === undefined) return;
    if (session.players[botToMove].kind !== "writtenBot") return;
    const { bot, code } = loaded;
    const view = session.view(botToMove);

    async function move(seat: Seat): Promise<void> {
      // The referee plays on a copy, because the player may restart or give up meanwhile.
      const copy = session.match.at(session.match.moves.length);
      const bots = copy.seats.map(() => (shown: unknown) => bot.decide(shown));
      const referee = new Referee(copy, bots, () => performance.now());
      await referee.step([seat]);
      if (session.view(seat) !== view) return;

      for (const { fault } of referee.forfeits) report(bot.locate(fault), code);
      session.play(copy.moves[copy.moves.length - 1], seat);
    }

    const pauseMs = game.botPauseMs?.(view);
    const timer = setTimeout(() => move(botToMove).catch(reportSandboxFailure), pauseMs);
    return () => clearTimeout(timer);
  }, [loaded, session.view()]);
}
