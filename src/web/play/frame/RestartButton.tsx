import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { frameMessages } from "../../../messages/frame.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";

export function RestartButton({ onRestart }: { onRestart: () => void }): VNode {
  const { restart } = inLanguage(frameMessages);
  return <Button label={restart} icon={RotateCcw} iconOnly="tight" onClick={onRestart} />;
}
