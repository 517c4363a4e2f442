/** The teacher's choices: what is played, and how the tournament goes. */
import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SEED_COUNT } from "../../../../core/random.ts";
import { MOST_ROUNDS, type Plan } from "../../../../formats/tournament.ts";
import { type GameId, games } from "../../../../games/registry.ts";
import { drawSeed } from "../../../../library.ts";
import { joinParts } from "../../../../messages/games/gameTexts.ts";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { gameTexts } from "../../../../messages/games/registry.ts";
import { labMessages } from "../../../../messages/lab/lab.ts";
import { tournamentMessages } from "../../../../messages/lab/tournament.ts";
import { GAME_IDS, gameScreens } from "../../../games/registry.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Radios, Toggle } from "../../../kit/ui/fields.tsx";
import { Select } from "../../../kit/ui/Select.tsx";
import { useLoaded } from "../../../kit/useLoaded.ts";
import type { SetupPreset } from "../../../play/labGame.ts";
import { seatCountOf, withSetup } from "./planning.ts";
import { plan } from "./state.ts";

const KNOCKOUT_SIZES = [0, 2, 4, 8, 16];
/** A seed that is drawn is short enough to copy from the board. */
const DRAWN_SEEDS = 100_000;

function choose(changes: Partial<Plan>): void {
  plan.update((current) => ({ ...current, ...changes }));
}

async function chooseGame(game: GameId): Promise<void> {
  const labGame = await gameScreens[game].loadLab().catch(() => null);
  if (!labGame) return showNotice(() => inLanguage(labMessages).sourceNotLoaded);

  const [first] = labGame.presets();
  const setup = labGame.classSetup?.() ?? first.setups[0];
  plan.update((current) => withSetup(current, game, setup, first.levelTitles !== undefined));
}

export function GameChoices(): VNode {
  const { game } = plan.value;
  const introductions = inLanguage(gameIntroductions);
  return (
    <>
      <fieldset class="choice">
        <legend>{inLanguage(tournamentMessages).game}</legend>
        <Radios values={GAME_IDS} value={game} onChange={chooseGame}>
          {(id) => introductions[id].title}
        </Radios>
      </fieldset>
      <SetupChoice key={game} game={game} />
    </>
  );
}

function SetupChoice({ game }: { game: GameId }): VNode {
  const text = inLanguage(tournamentMessages);
  const labGame = useLoaded(gameScreens[game].loadLab);
  const presets = labGame && labGame !== "failed" ? labGame.presets() : [];
  const isLevel = presets.some(({ levelTitles }) => levelTitles);

  const keyOf = (setup: unknown): string => JSON.stringify(games[game].parseSetup(setup));
  const describe = (setup: unknown): string => {
    const category = { setup: games[game].parseSetup(setup), opponent: null, conditions: {} };
    return inLanguage(gameTexts[game]).describeCategory(category as never);
  };
  const offersIn = ({ name, setups, levelTitles }: SetupPreset): [string, string][] =>
    setups.map((setup, index) => [
      keyOf(setup),
      levelTitles?.[index] ?? joinParts(name, describe(setup)),
    ]);

  // A level can be in several presets, and the chosen one may since have been deleted.
  const titles = new Map(presets.flatMap(offersIn));
  const chosen = keyOf(plan.value.setup);
  if (!titles.has(chosen)) titles.set(chosen, describe(plan.value.setup) || text.chosenLevel);
  const keys = [...titles.keys()];

  return (
    <div class="tournament-fields">
      <Select
        label={isLevel ? text.level : text.setup}
        options={[...titles.values()]}
        index={keys.indexOf(chosen)}
        onChange={(index) =>
          plan.update((current) => withSetup(current, game, JSON.parse(keys[index]), isLevel))
        }
      />
    </div>
  );
}

export function RunChoices(): VNode {
  const text = inLanguage(tournamentMessages);
  const { rounds, seed, knockout, deniesBuiltIns } = plan.value;
  const drawAnother = (): void => choose({ seed: drawSeed() % DRAWN_SEEDS });

  return (
    <>
      <div class="tournament-fields">
        <NumberField
          label={text.rounds}
          value={rounds}
          least={1}
          most={MOST_ROUNDS}
          onChange={(value) => choose({ rounds: value })}
        />
        <Select
          label={text.knockout}
          options={KNOCKOUT_SIZES.map(text.knockoutOf)}
          index={KNOCKOUT_SIZES.indexOf(knockout)}
          onChange={(index) => choose({ knockout: KNOCKOUT_SIZES[index] })}
        />
        <div class="tournament-seed">
          <NumberField
            label={text.seed}
            value={seed}
            least={0}
            most={SEED_COUNT - 1}
            onChange={(value) => choose({ seed: value })}
          />
          <Button
            label={text.drawSeed}
            icon={Dices}
            iconOnly="always"
            word={text.drawWord}
            onClick={drawAnother}
          />
        </div>
      </div>
      <p class="note">
        {text.aboutRounds(seatCountOf(plan.value))} {text.aboutSeed}
      </p>
      <div>
        <Toggle
          label={text.denyBuiltIns}
          value={deniesBuiltIns}
          onChange={(value) => choose({ deniesBuiltIns: value })}
        />
        <p class="note">{text.aboutDenying}</p>
      </div>
    </>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

/** What is out of range is refused, and the field goes back to its value. */
function NumberField({ label, value, least, most, onChange }: NumberFieldProps): VNode {
  function take(input: HTMLInputElement): void {
    const typed = input.valueAsNumber;
    if (Number.isInteger(typed) && typed >= least && typed <= most) {
      onChange(typed);
      return;
    }
    input.value = String(value);
    showNotice(() => inLanguage(tournamentMessages).outOfRange(label, least, most));
  }

  // With `value`, any redrawing would undo what is being typed.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = String(value);
  }, [value]);

  return (
    <label>
      {label}
      <input
        ref={field}
        class="text-field"
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
