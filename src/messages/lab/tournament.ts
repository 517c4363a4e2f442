/** The frame of the tournament's page, and its choices. */
import type { Dictionary } from "../language.ts";

const en = {
  title: "Class tournament",
  handOut: "Hand out",
  bots: "Bots",
  run: "Run",
  show: "Show",
};

const pt: typeof en = {
  title: "Torneio da turma",
  handOut: "Distribuir",
  bots: "Robôs",
  run: "Disputar",
  show: "Mostrar",
};

export const tournamentMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
