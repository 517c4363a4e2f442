import type { VNode } from "preact";
import { settingsMessages } from "../../../messages/settings.ts";
import { TICK } from "../commonSounds.ts";
import { inLanguage, reducedMotion, settings, systemReducesMotion } from "../settings.ts";
import { playSound, wakeSound } from "../sound.ts";
import { Choice, Slider, Toggle } from "./fields.tsx";

async function setSound(changes: { sound?: boolean; volume?: number }): Promise<void> {
  settings.set(changes);
  await wakeSound();
  playSound(TICK);
}

/** The settings that hold for the whole arcade. */
export function SettingsFields(): VNode {
  const text = inLanguage(settingsMessages);
  const current = settings.value;
  return (
    <>
      <Choice
        label={text.language}
        choices={{ auto: text.automatic, "pt-BR": "Português", en: "English" }}
        value={current.language}
        onChange={(language) => settings.set({ language })}
      />
      <Choice
        label={text.theme}
        choices={{ auto: text.automatic, paper: text.paper, chalkboard: text.chalkboard }}
        value={current.theme}
        onChange={(theme) => settings.set({ theme })}
      />
      <Toggle label={text.sound} value={current.sound} onChange={(sound) => setSound({ sound })} />
      <Slider
        label={text.volume}
        min={0}
        max={1}
        step={0.1}
        value={current.volume}
        disabled={!current.sound}
        onChange={(volume) => setSound({ volume })}
      />
      <Toggle
        label={text.lessMotion}
        value={reducedMotion.value}
        disabled={systemReducesMotion.value}
        onChange={(lessMotion) => settings.set({ lessMotion })}
      />
    </>
  );
}
