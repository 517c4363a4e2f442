import { Ghost, Smartphone, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SnakeSetup } from "../../../games/snake/board.ts";
import { snake } from "../../../games/snake/game.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import type { EndingWords } from "../../../messages/players.ts";
import { aspectOf } from "../../kit/garden/layout.ts";
import { Sign } from "../../kit/garden/Sign.tsx";
import { device } from "../../kit/input/controls.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import { PlayFrame } from "../../play/frame/PlayFrame.tsx";
import type { Session } from "../../play/session.ts";
import { useWardrobe } from "../../play/wardrobe/useWardrobe.tsx";
import { Actions } from "./Actions.tsx";
import { Board } from "./Board.tsx";
import { describeSetup } from "./descriptions.ts";
import { Driver } from "./driver.ts";
import { options } from "./options.ts";
import { chooseTallBoard, mayWantTallBoard } from "./phoneBoard.ts";
import { useSteering } from "./useSteering.ts";

/** Cobrinha is played alone, so its seat is always a session. */
export function PlayScreen({ seat: session }: { seat: Session<SnakeSetup, SnakeView> }): VNode {
  const text = inLanguage(snakeMessages);
  const [driver] = useState(() => new Driver(session));
  driver.followSession();
  const board = useRef<HTMLDivElement>(null);
  const { view } = driver;
  const { best } = session.tally;

  const wardrobe = useWardrobe(session);
  useSteering(driver, board);

  const raceButton = (
    <Button label={text.race} icon={Ghost} word={text.ghost} onClick={() => driver.restart(true)} />
  );

  // The offer stands where the pad would.
  const canChoose = session.plan.followsChoices && driver.phase === "waiting" && !options.value.pad;
  const offersTallBoard = canChoose && mayWantTallBoard();

  function takeTallBoard(): void {
    chooseTallBoard();
    driver.restart();
  }

  return (
    <PlayFrame
      game={snake}
      seat={session}
      subtitle={driver.goal === undefined ? describeSetup(driver.match) : undefined}
      aspect={aspectOf(view.setup)}
      stats={statsOf(driver, best)}
      // On a phone, the pad needs the room.
      corner={
        session.plan.followsChoices &&
        !options.value.pad && <Button label={text.battle} icon={Swords} href="#/snake-battle" />
      }
      status={
        <>
          <p class="status-line">{statusSentence(driver, best)}</p>
          {offersTallBoard && (
            <div class="snake-tall-offer">
              <Button label={text.tallBoard} icon={Smartphone} onClick={takeTallBoard} />
            </div>
          )}
        </>
      }
      actions={<Actions driver={driver} lookButton={wardrobe.shortButton} />}
      options={wardrobe.button}
      help={
        driver.allowsHelp ? { ...text.help, more: [...text.help.more, text.pilotHelp] } : text.help
      }
      // The pad, the autopilot's buttons and the offer need the room.
      hidesHint={options.value.pad || driver.piloted || offersTallBoard}
      ending={
        view.outcome && {
          ...describeEnd(driver),
          news: wardrobe.news,
          onAgain: () => driver.restart(),
          // A phone has room for one of them.
          actions: wardrobe.news
            ? wardrobe.shortButton
            : driver.canRace && !driver.ghost && raceButton,
        }
      }
    >
      <Board
        view={view}
        look={wardrobe.look}
        animate={(elapsedMs) => driver.advance(elapsedMs)}
        boxRef={board}
      >
        <Sign setup={view.setup} head={view.body[0]} driver={driver} />
      </Board>
      {wardrobe.dialog}
    </PlayFrame>
  );
}

/** An assisted game sets no record, so it shows its steps instead. */
function statsOf({ view, match, ghost, toBeat, goal }: Driver, best: number | null): Stat[] {
  const text = inLanguage(snakeMessages);
  const apples = { label: text.apples, value: view.score };
  const steps = { label: text.steps, value: view.steps };
  if (goal !== undefined) return [{ ...apples, value: `${view.score}/${goal}` }, steps];
  if (toBeat !== undefined) return [apples];

  return [
    apples,
    ...(ghost ? [{ label: text.ghost, value: ghost.score }] : []),
    match.meta.assisted ? steps : { label: inLanguage(frameMessages).record, value: best ?? "–" },
  ];
}

function statusSentence(driver: Driver, best: number | null): string {
  const text = inLanguage(snakeMessages);
  const { phase, view, match, piloted, toBeat, goal } = driver;
  if (driver.isConfirmingPilot) return text.confirmPilot;
  if (piloted && driver.hasSomethingToLose) return text.canTakeBack;
  if (piloted) return text.pace(options.value.pace);
  if (phase === "waiting") return text.toStart[device.value];
  if (phase === "paused") return text.takeYourTime;
  if (phase === "counting") return text.getReady;

  if (goal !== undefined) return text.toGoal(goal - view.score);
  if (toBeat !== undefined) {
    return view.score > toBeat ? text.pastChallenge : text.toChallenge(toBeat + 1 - view.score);
  }
  if (best === null || match.meta.assisted) return text.eatApples;
  return view.score > best ? text.pastRecord : text.toRecord(best + 1 - view.score);
}

function describeEnd({ view, piloted }: Driver): EndingWords {
  const text = inLanguage(snakeMessages);
  const { crash, score, steps } = view;
  const tally = text.tally(score, steps.toLocaleString(language.value));

  if (!crash)
    return { mood: "win", title: piloted ? text.pilotFilled : text.filled, detail: tally };
  if (piloted) return { mood: "loss", title: text.pilotCrashed, detail: tally };
  return { mood: "loss", title: text.crashes[crash.into], detail: text.ate(score) };
}
