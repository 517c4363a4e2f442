import { Palette } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { wardrobeMessages } from "../../../messages/wardrobe.ts";
import type { Look } from "../../kit/garden/look.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { Session } from "../session.ts";
import { WardrobeDialog } from "./WardrobeDialog.tsx";
import { chosenLook, keepEarned, newlyEarned } from "./wardrobe.ts";

interface Wardrobe {
  readonly look: Look;
  /** Both open the chooser. The short one fits in a row of buttons on a phone. */
  readonly button: VNode;
  readonly shortButton: VNode;
  /** The chooser, while it is open. */
  readonly dialog: VNode | null;
  /** For the ending: what this match has earned, if anything. */
  readonly news: string | undefined;
}

/** All that a play screen needs to show the player's look, and to let them change it. */
export function useWardrobe({ comparison }: Session): Wardrobe {
  const text = inLanguage(wardrobeMessages);
  const [isOpen, setOpen] = useState(false);

  const counted = comparison?.verdict === "assisted" ? null : comparison;
  const items = useMemo(() => (counted ? newlyEarned() : []), [counted]);
  // What earlier records deserve is kept as the screen opens, and so is no ending's news.
  useEffect(keepEarned, []);
  useEffect(() => {
    if (items.length > 0) keepEarned();
  }, [items]);

  const opener = { label: text.button, icon: Palette, onClick: () => setOpen(true) };
  return {
    look: chosenLook.value,
    button: <Button {...opener} />,
    shortButton: <Button {...opener} word={text.button} />,
    dialog: isOpen ? <WardrobeDialog onClose={() => setOpen(false)} /> : null,
    news: items.length > 0 ? text.earned(items.map((item) => text.items[item])) : undefined,
  };
}
