import { counted, type Dictionary } from "./language.ts";

const en = {
  motto: "Four notebook games. No ads, no account, no tracking.",
  history: "History",
  lab: "Lab",
  play: "Play",
  resume: "Continue",
  record: (score: string): string => `Record: ${score}`,
  played: (count: number): string => counted(count, "game", "games"),
  notFound: "This page was torn out",
  notFoundDetail: "There is nothing at this address. The link may have been cut or mistyped.",
  crashed: "Oops, the ink smudged",
  crashedDetail: "This screen stopped working. Your saved games and records are safe.",
  goHome: "Back to the games",
  reload: "Try again",
  loading: "Loading…",
  rooms: {
    enterCode: "Join a room",
    code: "Room code",
    join: "Join",
    whereFrom: "Your friend gets the code by pressing “Play a friend” in a game.",
    notACode: (length: number): string =>
      `A code has ${length} letters and digits, and never a vowel, Y, L, 0 or 1.`,
    open: "Your open rooms",
    unlist: (code: string): string => `Take room ${code} off this list`,
  },
};

const pt: typeof en = {
  motto: "Quatro jogos de caderno. Sem anúncio, sem conta, sem rastreio.",
  history: "Histórico",
  lab: "Laboratório",
  play: "Jogar",
  resume: "Continuar",
  record: (score) => `Recorde: ${score}`,
  played: (count) => counted(count, "partida", "partidas"),
  notFound: "Esta folha foi arrancada",
  notFoundDetail: "Não há nada neste endereço. O link pode ter vindo cortado ou com erro.",
  crashed: "Opa, a tinta borrou",
  crashedDetail: "Esta tela parou de funcionar. Seus jogos salvos e recordes estão guardados.",
  goHome: "Voltar aos jogos",
  reload: "Tentar de novo",
  loading: "Carregando…",
  rooms: {
    enterCode: "Entrar na sala",
    code: "Código da sala",
    join: "Entrar",
    whereFrom: "Seu amigo recebe o código ao apertar “Jogar com um amigo” em um jogo.",
    notACode: (length) => `O código tem ${length} letras e números, e nunca vogal, Y, L, 0 ou 1.`,
    open: "Suas salas abertas",
    unlist: (code) => `Tirar a sala ${code} desta lista`,
  },
};

export const homeMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
