import type { VNode } from "preact";
import type { Challenge } from "../../../../formats/challenge.ts";
import type { BattleshipSetup } from "../../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { plan } from "../../../games/battleship/local/table.ts";
import { SeatScreen } from "../../../games/battleship/SeatScreen.tsx";
import { inLanguage } from "../../../kit/settings.ts";
import { challengePlan } from "../../../play/plans.ts";
import { useSession } from "../../../play/session.ts";
import type { Workshop } from "./workshop.ts";

/** A fleet that has been seen is no use for a second try, so the bot is then given another. */
export function BattleshipSolo({ workshop }: { workshop: Workshop }): VNode {
  const { yourBot, playAgain } = inLanguage(botMessages);
  const challenge = workshop.challenge as Challenge<BattleshipSetup, BattleshipView>;
  const session = useSession(challengePlan(challenge, plan.category));
  const { match } = session;
  const view = session.view(0);

  return (
    <SeatScreen
      view={view}
      matchKey={match}
      names={{ enemy: yourBot }}
      // A second press may come before the screen has caught up with the first.
      onMove={(move) => session.view(0) === view && session.play(move, 0)}
      stats={[]}
      toBeat={challenge.toBeat}
      ending={{ match, againLabel: playAgain, onAgain: () => workshop.play() }}
    />
  );
}
