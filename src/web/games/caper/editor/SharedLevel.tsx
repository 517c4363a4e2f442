import { Pencil, Save } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GameError, orRefusal } from "../../../../core/errors.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { BrokenLink } from "../../../kit/ui/BrokenLink.tsx";
import { Button } from "../../../kit/ui/Button.tsx";
import { FreePlay } from "../FreePlay.tsx";
import { parseLevelLink, type TitledMap } from "../levelLink.ts";
import type { MyLevel } from "../myLevels.ts";
import { addLevels, lastOpened } from "./levelStore.ts";

/** `#/level/DATA` plays the level in the link, which joins "My levels" only when the player asks. */
export function loadSharedLevel(data: string): () => VNode {
  const level = orRefusal(() => parseLevelLink(data));
  if (level instanceof GameError) return () => <BrokenLink error={level} />;
  const name = level.name || inLanguage(editorMessages).sharedLevel;
  return () => <SharedLevel level={{ ...level, name }} />;
}

function SharedLevel({ level }: { level: TitledMap }): VNode {
  const text = inLanguage(editorMessages);
  const [copy, setCopy] = useState<MyLevel | null>(null);

  const keep = (): void => {
    const [kept] = addLevels([level]).levels;
    setCopy(kept);
    showNotice(() => inLanguage(editorMessages).kept(kept.name));
  };

  const action = copy ? (
    <Button
      label={text.edit}
      icon={Pencil}
      href="#/caper/editor"
      onClick={() => lastOpened.update(() => copy.id)}
    />
  ) : (
    <Button label={text.keep} icon={Save} onClick={keep} />
  );
  return <FreePlay level={level} actions={action} />;
}
