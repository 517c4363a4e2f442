import type { Dictionary } from "../language.ts";

const en = { back: "Step back", play: "Watch", pause: "Pause", again: "Start again" };

const pt: typeof en = {
  back: "Voltar um passo",
  play: "Assistir",
  pause: "Pausar",
  again: "Recomeçar",
};

export const stepperMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
