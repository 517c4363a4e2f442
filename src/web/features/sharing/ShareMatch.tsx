import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { GameError, orRefusal } from "../../../core/errors.ts";
import { challengeFrom } from "../../../formats/challenge.ts";
import { loadMatch } from "../../../formats/loadMatch.ts";
import {
  formatChallengeLink,
  formatReplayLink,
  withoutPrivateMeta,
} from "../../../formats/matchLinks.ts";
import type { GameId } from "../../../games/registry.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { linkMessages } from "../../../messages/links.ts";
import { saveFile } from "../../kit/files.ts";
import { inLanguage } from "../../kit/settings.ts";
import { ShareDialog } from "../../kit/share/ShareDialog.tsx";
import { Button } from "../../kit/ui/Button.tsx";
import { Choice } from "../../kit/ui/fields.tsx";

type Kind = "replay" | "challenge";

export interface ShareMatchProps {
  /** One that `loadMatch` takes. */
  readonly recording: string;
  readonly onClose: () => void;
}

/** Offers a match as a replay link, as a challenge where it sets one, and always as a file. */
export function ShareMatch({ recording, onClose }: ShareMatchProps): VNode {
  const text = inLanguage(linkMessages);
  const match = useMemo(() => loadMatch(recording), [recording]);
  const challenge = useMemo(() => challengeFrom(match), [match]);
  const [kind, setKind] = useState<Kind>("replay");
  const offered = kind === "challenge" ? challenge : null;

  const makeRoute = (): string =>
    offered ? `challenge/${formatChallengeLink(offered)}` : `replay/${formatReplayLink(recording)}`;
  const route = useMemo(() => orRefusal(makeRoute), [offered, recording]);

  const { title, score = String } = inLanguage(gameIntroductions)[match.game.id as GameId];
  const heading = (
    <div class="share-kinds">
      {challenge && (
        <Choice<Kind> label={text.shareAs} choices={text.kinds} value={kind} onChange={setKind} />
      )}
      {!(route instanceof GameError) && (
        <p class="note">
          {offered ? text.aboutChallenge(score(offered.toBeat)) : text.aboutReplay}
        </p>
      )}
    </div>
  );

  return (
    <ShareDialog
      title={offered ? text.dare(title, score(offered.toBeat)) : text.replayOf(title)}
      route={route}
      heading={heading}
      onClose={onClose}
    >
      <Button
        main={route instanceof GameError}
        label={text.saveRecording}
        icon={Download}
        onClick={() => saveFile(`recreio-${match.game.id}.json`, withoutPrivateMeta(recording))}
      />
    </ShareDialog>
  );
}
