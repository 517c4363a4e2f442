/** What the tournament's page says while it runs. */
import { counted, type Dictionary } from "../language.ts";

const en = {
  start: "Start",
  startAgain: "Start again",
  pause: "Pause",
  resume: "Resume",
  bringBack: "Bring back the previous results",
  changedSince:
    "The bots or the choices have changed. The results below stay as they are: to use the changes, start again.",
  needsBots: "Add at least two bots to start.",
  tooManyMatches: (count: number, most: number): string =>
    `That makes ${count.toLocaleString("en")} matches, and a league has at most ${most.toLocaleString("en")}. Choose fewer rounds.`,
  plan: (bots: number, matches: number): string =>
    `A new league would have ${bots} bots and ${counted(matches, "match", "matches")}.`,

  checking: "Getting the bots ready…",
  league: "Playing the league…",
  knockout: "Playing the knockout…",
  paused: "Paused",
  elsewhere: "Running in another tab",
  finished: "Finished",
  tooFewLoaded: "Too few bots could play.",
  failed: "The browser could not start a bot. The results so far are kept: press Resume.",
  progress: "The league's progress",
  played: (count: number, total: number): string => `${count} of ${total} matches`,

  /** These two follow a bot's name, and the reason follows them. */
  leftOut: "was left out.",
  stopped: "forfeits the rest of its matches.",
  endedTab: "It was running when the tab crashed, as happens when a bot fills the memory.",
  playAgain: "Let it play again",
};

const pt: typeof en = {
  start: "Começar",
  startAgain: "Começar de novo",
  pause: "Pausar",
  resume: "Continuar",
  bringBack: "Recuperar os resultados anteriores",
  changedSince:
    "Os robôs ou as escolhas mudaram. Os resultados abaixo ficam como estão: para usar as mudanças, comece de novo.",
  needsBots: "Adicione pelo menos dois robôs para começar.",
  tooManyMatches: (count, most) =>
    `Isso dá ${count.toLocaleString("pt-BR")} partidas, e uma liga tem no máximo ${most.toLocaleString("pt-BR")}. Escolha menos rodadas.`,
  plan: (bots, matches) =>
    `Uma nova liga teria ${bots} robôs e ${counted(matches, "partida", "partidas")}.`,

  checking: "Preparando os robôs…",
  league: "Jogando a liga…",
  knockout: "Jogando o mata-mata…",
  paused: "Pausado",
  elsewhere: "Em andamento em outra aba",
  finished: "Encerrado",
  tooFewLoaded: "Faltaram robôs em condições de jogar.",
  failed:
    "O navegador não conseguiu iniciar um robô. Os resultados até aqui estão guardados: aperte Continuar.",
  progress: "Andamento da liga",
  played: (count, total) => `${count} de ${total} partidas`,

  leftOut: "ficou de fora.",
  stopped: "perde o resto das partidas por W.O.",
  endedTab:
    "Ele estava rodando quando a aba travou, o que acontece quando um robô enche a memória.",
  playAgain: "Deixar jogar de novo",
};

export const runMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
