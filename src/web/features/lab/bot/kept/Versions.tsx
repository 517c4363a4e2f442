import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import type { BotFile } from "../botFile.ts";
import { DeleteForGood } from "./DeleteForGood.tsx";
import type { Version } from "./keptBot.ts";
import { describeTime } from "./titles.ts";

/** Enough to tell versions apart, and quick to lay out however long or many they are. */
const PREVIEW_CHARACTERS = 10_000;
const VERSIONS_AT_ONCE = 20;

function describeVersion({ time, hasRun }: Version): string {
  const text = inLanguage(keptBotMessages);
  if (time === 0) return text.undated;
  return (hasRun ? text.ranAt : text.writtenAt)(describeTime(time));
}

export function Versions({ file, onClose }: { file: BotFile; onClose: () => void }): VNode {
  const text = inLanguage(keptBotMessages);
  const [shown, setShown] = useState(VERSIONS_AT_ONCE);
  const { versions } = file.bot;

  function restore({ code }: Version): void {
    file.restore(code);
    onClose();
  }

  return (
    <Dialog title={text.versions} wide onClose={onClose}>
      <p>
        {text.aboutVersions} {versions.length === 0 && text.noVersions}
      </p>
      {versions.slice(0, shown).map((version) => (
        <div key={version.code} class="bot-version">
          <b>{describeVersion(version)}</b>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <pre tabIndex={0}>{version.code.slice(0, PREVIEW_CHARACTERS)}</pre>
          {version.code === file.code ? (
            <p class="note">{text.inEditor}</p>
          ) : (
            <div class="lab-row">
              <Button label={text.restore} onClick={() => restore(version)} />
              <DeleteForGood onDelete={() => file.forget(version)} />
            </div>
          )}
        </div>
      ))}
      {versions.length > shown && (
        <Button label={text.showOlder} onClick={() => setShown(shown + VERSIONS_AT_ONCE)} />
      )}
    </Dialog>
  );
}
