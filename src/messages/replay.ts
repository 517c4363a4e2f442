/** The viewer of replays. A replay may be somebody else's, so it calls nobody "you". */
import type { Dictionary } from "./language.ts";

const en = {
  replay: "Replay",
  back: "Back",
  unplayable: "This replay did not open",
  move: "Move",
  position: (move: string, total: string): string => `Move ${move} of ${total}`,
  timeline: "Timeline",
  play: "Play",
  pause: "Pause",
  watchAgain: "Watch again",
  stepBack: "Previous move",
  stepForward: "Next move",
  speed: (times: string): string => `Speed: ${times}×`,

  player: "Player",
  bot: (name: string): string => `${name} bot`,
  defence: "Defence",
  beginning: "Before the first move",
  inTheEnd: "In the end:",
  tellResult: "Show the result",
  unfinished: "Unfinished game",
  resignation: "Resignation",
  daily: { solved: "Daily puzzle solved", unsolved: "Daily puzzle not solved" },
  drawn: "A draw",
  gaveUp: (name: string): string => `${name} gave up`,
  forfeit: "Forfeit",
  forfeited: (name: string): string => `${name} forfeited`,

  playOn: "Play on from here",
  playingOn: "Playing on from a replay",
  backToReplay: "Back to the replay",
  help: {
    goal: "Watch a game again, move by move, and take over wherever you like.",
    keyboard: "Space plays and pauses, ← and → step, ↑ and ↓ set the speed.",
    pointer: "Drag the slider to any move.",
    gamepad: "A plays and pauses. Left and right step, up and down set the speed, and B rewinds.",
    more: [
      "Hold left or right to wind quickly. With Shift they jump a tenth of the game, the digits go straight to a tenth, and Esc goes to the start.",
      "A game played on from a replay counts as assisted, so it sets no record.",
    ],
  },
};

const pt: typeof en = {
  replay: "Replay",
  back: "Voltar",
  unplayable: "Este replay não abriu",
  move: "Jogada",
  position: (move, total) => `Jogada ${move} de ${total}`,
  timeline: "Linha do tempo",
  play: "Assistir",
  pause: "Pausar",
  watchAgain: "Assistir de novo",
  stepBack: "Jogada anterior",
  stepForward: "Próxima jogada",
  speed: (times) => `Velocidade: ${times}×`,

  player: "Jogador",
  bot: (name) => `Robô ${name}`,
  defence: "Defesa",
  beginning: "Início da partida",
  inTheEnd: "No fim:",
  tellResult: "Mostrar o resultado",
  unfinished: "Partida não terminada",
  resignation: "Desistência",
  daily: { solved: "Desafio do dia resolvido", unsolved: "Desafio do dia não resolvido" },
  drawn: "Empate",
  gaveUp: (name) => `${name} desistiu`,
  forfeit: "Falha do robô",
  forfeited: (name) => `${name} falhou e perdeu`,

  playOn: "Jogar daqui",
  playingOn: "A partir de um replay",
  backToReplay: "Voltar ao replay",
  help: {
    goal: "Reveja uma partida, jogada por jogada, e assuma o controle onde quiser.",
    keyboard: "Espaço dá play e pausa, ← e → vão de jogada em jogada, ↑ e ↓ mudam a velocidade.",
    pointer: "Arraste a barra até qualquer jogada.",
    gamepad:
      "O botão A dá play e pausa. Esquerda e direita vão de jogada em jogada, cima e baixo mudam a velocidade, e B volta ao início.",
    more: [
      "Segure esquerda ou direita para ir mais rápido. Com Shift, o pulo é de um décimo da partida; as teclas de número vão direto a cada décimo, e Esc volta ao início.",
      "Jogar a partir de um replay conta como ajuda: a partida não vale recorde.",
    ],
  },
};

export const replayMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
