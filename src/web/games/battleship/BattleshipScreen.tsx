/** Batalha Naval on one device: solo, against a bot, or between two people. */
import type { VNode } from "preact";
import { otherSeat, type Seat } from "../../../core/game.ts";
import type { Challenge } from "../../../formats/challenge.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { ownShotSentence } from "../../../messages/games/battleship/shots.ts";
import { linkMessages } from "../../../messages/links.ts";
import { PlayAFriend } from "../../features/rooms/PlayAFriend.tsx";
import { inLanguage } from "../../kit/settings.ts";
import type { EndingProps } from "../../play/frame/Ending.tsx";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import { challengePlan } from "../../play/plans.ts";
import type { Standing } from "../../play/records.ts";
import { useSession } from "../../play/session.ts";
import { useBotSeat } from "../../play/useBots.ts";
import { FLIGHT_MS } from "./chart.ts";
import { Cover } from "./local/Cover.tsx";
import { SetupFields } from "./local/SetupFields.tsx";
import { chosenDuel, plan, type Table, tableOf } from "./local/table.ts";
import { useHandover } from "./local/useHandover.ts";
import { SeatScreen } from "./SeatScreen.tsx";
import "./local/local.css";

/** Long enough to see the last shell land, and to look across at the other sea. */
const BOT_PAUSE_MS = FLIGHT_MS + 500;

interface BattleshipScreenProps {
  readonly challenge?: Challenge<BattleshipSetup, BattleshipView>;
}

export function BattleshipScreen({ challenge }: BattleshipScreenProps): VNode {
  const text = inLanguage(battleshipMessages);
  const session = useSession(challenge ? challengePlan(challenge, plan.category) : plan);
  const { match } = session;
  const table = tableOf(match);
  const twoPeople = table.opponent === "person";
  const handover = useHandover(match, twoPeople);
  const seat = twoPeople ? handover.seat : table.seat;
  const view = session.view(seat);

  // The bot places second, so that a match is untouched for as long as the player is arranging.
  const botPlays = !twoPeople && view.fleet.length > 0;
  const pauseMs = view.phase === "placing" ? 0 : BOT_PAUSE_MS;
  useBotSeat(session, botPlays ? { name: table.opponent, seat: otherSeat(seat), pauseMs } : null);

  function play(move: string): void {
    // A second press may come before the screen has caught up with the first.
    if (session.view(seat) !== view) return;

    session.play(move, seat);
    if (view.phase === "placing") handover.cover();
  }

  const nameOf = (person: Seat): string => text.player(person === table.seat ? 1 : 2);
  const lastReceived = view.received.at(-1);
  const news = lastReceived ? ownShotSentence(lastReceived, text) : "";
  return (
    <SeatScreen
      view={view}
      matchKey={match}
      names={
        twoPeople ? { own: nameOf(seat), enemy: nameOf(otherSeat(seat)) } : { enemy: text.bot }
      }
      onMove={play}
      onAssist={challenge ? undefined : () => session.markAssisted()}
      subtitle={challenge ? undefined : text.options.opponents[table.opponent]}
      stats={challenge ? [] : standingStats(table, session.standing)}
      toBeat={challenge?.toBeat}
      company={!challenge && <PlayAFriend game="battleship" setup={chosenDuel()} />}
      options={!challenge && <SetupFields session={session} />}
      cover={
        handover.covered ? (
          <Cover name={nameOf(seat)} news={news} onLift={handover.lift} />
        ) : undefined
      }
      ending={{
        record: { comparison: session.comparison, format: text.shotCount },
        match,
        onAgain: () => session.restart(),
        ...(challenge && leaveChallenge()),
      }}
    />
  );
}

/** The fleet has now been seen, so a second try at it would prove nothing. */
function leaveChallenge(): Pick<EndingProps, "againLabel" | "onAgain"> {
  return {
    againLabel: inLanguage(linkMessages).challenge.ownGame,
    onAgain: () => location.assign("#/battleship"),
  };
}

function standingStats({ opponent }: Table, { best, wins, losses }: Standing): Stat[] {
  const text = inLanguage(battleshipMessages);
  if (opponent === "solo") return [{ label: inLanguage(frameMessages).record, value: best ?? "–" }];

  const twoPeople = opponent === "person";
  return [
    { label: twoPeople ? text.player(1) : text.you, value: wins },
    { label: twoPeople ? text.player(2) : text.bot, value: losses },
  ];
}
