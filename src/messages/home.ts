import { counted, type Dictionary } from "./language.ts";

const en = {
  motto: "Five notebook games. No ads, no account, no tracking.",
  history: "History",
  lab: "Lab",
  play: "Play",
  resume: "Continue",
  record: (score: string): string => `Record: ${score}`,
  won: (won: number, played: number): string => `Won ${won} of ${played}`,
  played: (count: number): string => counted(count, "game", "games"),
  daily: {
    title: "Today's puzzles",
    invitation: "New every day, the same for all",
    played: (count: number, all: number): string => `${count} of ${all} played`,
    streak: (days: number): string => `${days} days in a row`,
  },
  notFound: "This page was torn out",
  notFoundDetail: "There is nothing at this address. The link may have been cut or mistyped.",
  crashed: "Oops, the ink smudged",
  crashedDetail: "This screen stopped working. Your saved games and records are safe.",
  goHome: "Back to the games",
  reload: "Try again",
  loading: "Loading…",
  sharingNotLoaded: "Sharing did not load. Check the connection and reload the page.",
  link: {
    title: "Link or code",
    field: "Paste or type it here",
    open: "Open",
    whereFrom: "Opens a replay, a challenge or a level that someone shared.",
    roomFrom: "To join a room or a class, type its code.",
    notALink: "There is no Recreio link or code in this. Copy all of it and paste it again.",
    notARoom: (length: number): string =>
      `The code of a room or class has ${length} letters and digits, and never a vowel, Y, L, 0 or 1.`,
  },
  rooms: {
    code: "Room code",
    open: "Your open rooms",
    unlist: (code: string): string => `Take room ${code} off this list`,
  },
};

const pt: typeof en = {
  motto: "Cinco jogos de caderno. Sem anúncios, sem cadastro, sem rastreamento.",
  history: "Histórico",
  lab: "Laboratório",
  play: "Jogar",
  resume: "Continuar",
  record: (score) => `Recorde: ${score}`,
  won: (won, played) => `Venceu ${won} de ${played}`,
  played: (count) => counted(count, "partida", "partidas"),
  daily: {
    title: "Desafios de hoje",
    invitation: "Novos todo dia, iguais para todos",
    played: (count, all) => `Você jogou ${count} de ${all}`,
    streak: (days) => `${days} dias seguidos`,
  },
  notFound: "Esta folha foi arrancada",
  notFoundDetail: "Não há nada neste endereço. O link pode ter vindo cortado ou com erro.",
  crashed: "Opa, a tinta borrou",
  crashedDetail: "Esta tela parou de funcionar. Seus jogos salvos e recordes estão guardados.",
  goHome: "Voltar aos jogos",
  reload: "Tentar de novo",
  loading: "Carregando…",
  sharingNotLoaded: "O compartilhamento não carregou. Confira a conexão e recarregue a página.",
  link: {
    title: "Link ou código",
    field: "Cole ou digite aqui",
    open: "Abrir",
    whereFrom: "Abre um replay, um desafio ou uma fase que alguém compartilhou.",
    roomFrom: "Para entrar em uma sala ou turma, digite o código dela.",
    notALink: "Não há link nem código do Recreio aqui. Copie inteiro e cole de novo.",
    notARoom: (length) =>
      `O código de uma sala ou turma tem ${length} letras e números, e nunca vogal, Y, L, 0 ou 1.`,
  },
  rooms: {
    code: "Código da sala",
    open: "Suas salas abertas",
    unlist: (code) => `Tirar a sala ${code} desta lista`,
  },
};

export const homeMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
