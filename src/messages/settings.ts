import type { Dictionary } from "./language.ts";

const en = {
  title: "Settings",
  automatic: "Automatic",
  language: "Language",
  theme: "Theme",
  paper: "Paper",
  chalkboard: "Chalkboard",
  sound: "Sound",
  volume: "Volume",
  lessMotion: "Less motion",
};

const pt: typeof en = {
  title: "Ajustes",
  automatic: "Automático",
  language: "Idioma",
  theme: "Tema",
  paper: "Papel",
  chalkboard: "Lousa",
  sound: "Som",
  volume: "Volume",
  lessMotion: "Menos animações",
};

export const settingsMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
