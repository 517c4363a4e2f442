import { Brush } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { TracoDialog } from "./traco/TracoDialog.tsx";

export function CaperOptions(): VNode {
  const text = inLanguage(caperMessages);
  const [dressing, setDressing] = useState(false);
  return (
    <>
      <Button label={text.changeTraco} icon={Brush} onClick={() => setDressing(true)} />
      {dressing && <TracoDialog onClose={() => setDressing(false)} />}
    </>
  );
}
