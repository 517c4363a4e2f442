/** Where the player chooses a colour, a pattern and a fruit. Each change is saved as it is made. */
import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { wardrobeMessages } from "../../../messages/wardrobe.ts";
import { TICK } from "../../kit/commonSounds.ts";
import type { Surface } from "../../kit/drawing/canvas.ts";
import { StillCanvas } from "../../kit/drawing/StillCanvas.tsx";
import { paintApple } from "../../kit/garden/apple.ts";
import { CoatSwatch } from "../../kit/garden/CoatSwatch.tsx";
import type { Feature, Item, Look } from "../../kit/garden/look.ts";
import { penFor } from "../../kit/garden/pen.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { Radios } from "../../kit/ui/fields.tsx";
import { records } from "../records.ts";
import { Preview } from "./Preview.tsx";
import { type Prize, progressTowards } from "./registry.ts";
import { chosenLook, ITEMS, lockedPrizes } from "./wardrobe.ts";
import "./wardrobe.css";

const FEATURES: readonly Feature[] = ["colour", "pattern", "fruit"];
const ONE_CELL = { width: 1, height: 1, mode: "walls" } as const;

export function WardrobeDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const text = inLanguage(wardrobeMessages);
  return (
    <Dialog class="wardrobe" title={text.title} wide onClose={onClose}>
      <Preview look={chosenLook.value} />
      <div class="wardrobe-shelves stack">
        {FEATURES.map((feature) => (
          <Shelf key={feature} feature={feature} />
        ))}
        <p class="note">{text.note}</p>
      </div>
    </Dialog>
  );
}

/** The items of one feature: a button for each that the player has, and then those still to earn. */
function Shelf({ feature }: { feature: Feature }): VNode {
  const text = inLanguage(wardrobeMessages);
  const items: readonly Item[] = ITEMS[feature];
  const locked = lockedPrizes().filter(({ item }) => items.includes(item));
  const owned = items.filter((item) => !locked.some((prize) => prize.item === item));

  function wear(item: Item): void {
    chosenLook.set({ [feature]: item });
    playSound(TICK);
  }

  return (
    <fieldset class="choice">
      <legend>{text.features[feature]}</legend>
      <Radios values={owned} value={chosenLook.value[feature]} onChange={wear}>
        {(item) => (
          <>
            <Sample feature={feature} item={item} />
            {text.items[item]}
          </>
        )}
      </Radios>
      {locked.map((prize) => (
        <Locked key={prize.item} feature={feature} prize={prize} />
      ))}
    </fieldset>
  );
}

function Locked({ feature, prize }: { feature: Feature; prize: Prize }): VNode {
  const text = inLanguage(wardrobeMessages);
  const { item, feat, needed } = prize;
  const { title } = inLanguage(gameIntroductions)[feat.game];
  return (
    <p class="wardrobe-locked">
      <Sample feature={feature} item={item} />
      <span>
        <b>{text.items[item]}:</b> {text.feats[feat.name](needed, title)}
      </span>
      <small>
        <Lock size={16} role="img" aria-label={text.locked} />
        {progressTowards(prize, records.value)}/{needed}
      </small>
    </p>
  );
}

/** An item's picture, with the rest of the player's look. */
function Sample({ feature, item }: { feature: Feature; item: Item }): VNode {
  const look: Look = { ...chosenLook.value, [feature]: item };
  if (feature !== "fruit") return <CoatSwatch coat={look} />;

  const paint = (surface: Surface): void =>
    paintApple(penFor(surface, ONE_CELL, look.fruit), { x: 0.5, y: 0.55 }, 0.8);
  return <StillCanvas class="wardrobe-fruit" paint={paint} />;
}
