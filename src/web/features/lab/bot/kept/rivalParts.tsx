/** Choosing another kept bot to play, and telling of its faults. */
import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { botMessages } from "../../../../../messages/lab/bot.ts";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Select } from "../../../../kit/ui/Select.tsx";
import type { BotEditorState } from "../editorState.ts";
import { type KeptRival, keptEntrantIn, rivalsIn } from "../labMatches.ts";
import type { Problem } from "../sandbox/protocol.ts";
import { describeProblem, nameOfEntrant } from "../wording.ts";
import type { BotDesk } from "./botDesk.ts";
import { titleOf } from "./titles.ts";

interface KeptSelectProps {
  readonly desk: BotDesk;
  readonly label: string;
  /** What is on offer before the kept bots, and which of these is chosen while no kept bot is. */
  readonly usual: readonly string[];
  readonly usualIndex?: number;
  readonly keptId: string | undefined;
  readonly onChange: (keptId: string | null, index: number) => void;
}

/** It is not shown where there is nothing to choose. */
function KeptSelect(props: KeptSelectProps): VNode | null {
  const { desk, label, usual, usualIndex = 0, keptId, onChange } = props;
  const { others } = desk;
  const options = [...usual, ...others.map(titleOf)];
  const keptIndex = others.findIndex(({ id }) => id === keptId);
  if (options.length < 2) return null;

  return (
    <Select
      label={label}
      options={options}
      index={keptIndex === -1 ? usualIndex : usual.length + keptIndex}
      onChange={(index) => onChange(others[index - usual.length]?.id ?? null, index)}
    />
  );
}

/** The opponent. In a solo game it is the bot that plays this match, whose seed stays the same. */
export function WatchRivalField({ state }: { state: BotEditorState }): VNode {
  const { game, hasOpponents } = state;
  const text = inLanguage(botMessages);
  const builtIn = rivalsIn(game).map(({ entrant }) => nameOfEntrant(game, entrant));

  return (
    <KeptSelect
      desk={state.desk}
      label={hasOpponents ? text.against : inLanguage(keptBotMessages).player}
      usual={hasOpponents ? builtIn : [text.yourBot]}
      usualIndex={hasOpponents ? state.watchedEntrant - 1 : 0}
      keptId={state.watchedEntrant === keptEntrantIn(game) ? state.keptRival?.id : undefined}
      onChange={(keptRival, index) =>
        state.choose(keptRival ? { keptRival, rival: keptEntrantIn(game) } : { rival: index + 1 })
      }
    />
  );
}

export function TestRivalField({ state }: { state: BotEditorState }): VNode | null {
  const text = inLanguage(keptBotMessages);
  if (state.desk.others.length === 0) return null;

  return (
    <div class="bot-choices">
      <KeptSelect
        desk={state.desk}
        label={text.alsoAgainst}
        usual={[text.nobody]}
        keptId={state.keptRival?.id}
        onChange={(keptRival) => state.choose({ keptRival })}
      />
    </div>
  );
}

export function DuelRivalField({ state }: { state: BotEditorState }): VNode {
  const text = inLanguage(botMessages);
  return (
    <KeptSelect
      desk={state.desk}
      label={text.against}
      usual={[text.yourBot]}
      keptId={state.duelRival?.id}
      onChange={(duelRival) => state.choose({ duelRival })}
    />
  );
}

export function describeRivalProblem({ name }: KeptRival, problem: Problem): string {
  return `${name}: ${describeProblem(problem)}`;
}

interface RivalProblemProps {
  readonly desk: BotDesk;
  readonly rival: KeptRival | undefined;
  readonly problem: Problem | null | undefined;
}

/** It marks no line, since the code in the editor is another bot's. */
export function RivalProblem({ desk, rival, problem }: RivalProblemProps): VNode | null {
  const text = inLanguage(keptBotMessages);
  if (!rival || !problem) return null;

  const bot = desk.others.find(({ id }) => id === rival.id);
  return (
    <div class="bot-problem">
      <strong>{describeRivalProblem(rival, problem)}</strong>
      <p>{text.rivalFailed}</p>
      <div class="lab-row">
        {bot && <Button label={text.openIt} icon={FolderOpen} onClick={() => desk.open(bot)} />}
      </div>
    </div>
  );
}
