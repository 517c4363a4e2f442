/** Sharing a link, and what can be wrong with one. */
import type { Translated } from "../core/errors.ts";
import type { linkSentences } from "../formats/link.ts";
import type { Dictionary } from "./language.ts";

const en = {
  share: "Share",
  link: "Link",
  send: "Send…",
  copy: "Copy link",
  copied: "Copied.",
  copyByHand: "The browser would not copy it. The link is selected: copy it from there.",
  qrCode: "QR code of the link",
  onlyHere: "This address opens only on this computer. For another device, send a file.",
  unopened: "This link did not open",
  noQrCode: (characters: number): string =>
    `A QR code holds up to ${characters} characters, and this link is longer.`,
  sendFile: "This one does not fit, so send it as a file.",

  /** In the single file, whose address means nothing on another device. */
  asCode: {
    link: "Code",
    copy: "Copy code",
    copyByHand: "The browser would not copy it. The code is selected: copy it from there.",
    onlyHere: "To open it, paste it into “Link or code” on the home page of any Recreio.",
  },

  shareAs: "Share as",
  kinds: { replay: "Replay", challenge: "Challenge" },
  aboutReplay: "Whoever opens it watches this game, move by move.",
  aboutChallenge: (score: string): string =>
    `Whoever opens it plays the same board, with ${score} to beat.`,
  replayOf: (game: string): string => `Watch my game of ${game}`,
  dare: (game: string, score: string): string => `${game}: can you beat ${score}?`,
  saveRecording: "Save recording",

  challenge: {
    title: "Challenge",
    toBeat: "To beat",
    verdicts: { beaten: "Challenge beaten!", equalled: "It's a tie!", short: "Not this time" },
    yours: (score: string): string => `You: ${score}.`,
    theirs: (score: string): string => `The challenge: ${score}.`,
    tryAgain: "Try again",
    ownGame: "New game",
  },
};

const pt: typeof en = {
  share: "Compartilhar",
  link: "Link",
  send: "Enviar…",
  copy: "Copiar link",
  copied: "Copiado.",
  copyByHand: "O navegador não deixou copiar. O link está selecionado: copie direto dali.",
  qrCode: "QR code do link",
  onlyHere: "Este endereço só abre neste computador. Para outro aparelho, mande um arquivo.",
  unopened: "Este link não abriu",
  noQrCode: (characters) =>
    `Em um QR code cabem até ${characters} caracteres, e este link é maior.`,
  sendFile: "Não coube no link, então mande como arquivo.",

  asCode: {
    link: "Código",
    copy: "Copiar código",
    copyByHand: "O navegador não deixou copiar. O código está selecionado: copie direto dali.",
    onlyHere: "Para abrir, cole em “Link ou código”, na página inicial de qualquer Recreio.",
  },

  shareAs: "Compartilhar como",
  kinds: { replay: "Replay", challenge: "Desafio" },
  aboutReplay: "Quem abrir assiste a esta partida, jogada por jogada.",
  aboutChallenge: (score) => `Quem abrir joga o mesmo tabuleiro e tenta superar ${score}.`,
  replayOf: (game) => `Veja minha partida de ${game}`,
  dare: (game, score) => `${game}: você consegue superar ${score}?`,
  saveRecording: "Salvar gravação",

  challenge: {
    title: "Desafio",
    toBeat: "A superar",
    verdicts: { beaten: "Desafio vencido!", equalled: "Empatou!", short: "Não foi dessa vez" },
    yours: (score) => `Você: ${score}.`,
    theirs: (score) => `O desafio: ${score}.`,
    tryAgain: "Tentar de novo",
    ownGame: "Novo jogo",
  },
};

export const linkMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

export const linkErrors: Translated<typeof linkSentences> = {
  "link-cut": () => "Este link foi cortado ou alterado no caminho. Peça de novo e copie inteiro.",
  "link-newer": () => "Este link é de uma versão mais nova do Recreio. Atualize para abrir.",
  "link-damaged": () => "Este link está danificado: o conteúdo dele não está certo.",
  "link-too-long": ({ characters }) => `Um link tem no máximo ${characters} caracteres.`,
  "link-too-large": ({ kibibytes }) =>
    `Descompactado, este link passa de ${kibibytes} KiB, e isso é demais.`,
  "link-too-many-moves": ({ moves }) => `Um link tem no máximo ${moves} jogadas.`,
};
