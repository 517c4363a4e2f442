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
};

const pt: typeof en = {
  share: "Compartilhar",
  link: "Link",
  send: "Enviar…",
  copy: "Copiar link",
  copied: "Copiado.",
  copyByHand: "O navegador não deixou copiar. O link está selecionado: copie direto dali.",
  qrCode: "Código QR do link",
  onlyHere: "Este endereço só abre neste computador. Para outro aparelho, mande um arquivo.",
  unopened: "Este link não abriu",
};

export const linkMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

export const linkErrors: Translated<typeof linkSentences> = {
  "link-cut": () => "Este link foi cortado ou alterado no caminho. Peça de novo e copie inteiro.",
  "link-newer": () => "Este link é de uma versão mais nova do Recreio. Atualize para abrir.",
  "link-damaged": () => "Este link está danificado: ele não traz o que deveria.",
  "link-too-long": ({ characters }) => `Um link tem no máximo ${characters} caracteres.`,
  "link-too-large": ({ kibibytes }) =>
    `Descompactado, este link passa de ${kibibytes} KiB, e isso é demais.`,
};
