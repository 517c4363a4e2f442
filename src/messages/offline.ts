import type { Dictionary } from "./language.ts";

const en = {
  ready: "Works offline",
  install: "Install",
  update: "New version",
};

const pt: typeof en = {
  ready: "Funciona sem internet",
  install: "Instalar",
  update: "Nova versão",
};

export const offlineMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
