import type { VNode } from "preact";
import type { Challenge } from "../../../formats/challenge.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { challengePlan } from "../../play/plans.ts";
import { useSession } from "../../play/session.ts";
import { levelWithMap } from "./campaign/catalogue.ts";
import { LoneLevel } from "./LoneLevel.tsx";

interface CaperChallengeProps {
  readonly challenge: Challenge<CaperSetup, CaperView>;
}

/** A level that is known here keeps its title and its length of aim. No stars are at stake. */
export function CaperChallenge({ challenge }: CaperChallengeProps): VNode {
  const level = levelWithMap(challenge.start.setup.map);
  const session = useSession(challengePlan(challenge, () => level.progressKey));

  return (
    <LoneLevel
      title={level.title}
      tries={session}
      previewTicks={level.previewTicks}
      toBeat={challenge.toBeat}
    />
  );
}
