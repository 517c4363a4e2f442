import { counted, type Dictionary } from "./language.ts";

const en = {
  motto: "Four notebook games. No ads, no account, no tracking.",
  history: "History",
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
};

const pt: typeof en = {
  motto: "Quatro jogos de caderno. Sem anúncio, sem conta, sem rastreio.",
  history: "Histórico",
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
};

export const homeMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
