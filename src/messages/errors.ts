import type { coreSentences } from "../core/coreErrors.ts";
import type { ErrorSentences, Refusal, Translated } from "../core/errors.ts";
import type { onlineSentences } from "../online/errors.ts";
import { fileErrors } from "./files.ts";
import { gameTexts } from "./games/registry.ts";
import { helperErrors } from "./helperErrors.ts";
import { backupErrors } from "./history.ts";
import { tournamentFileErrors } from "./lab/tournamentFile.ts";
import type { Language } from "./language.ts";
import { linkErrors } from "./links.ts";

const onlineErrors: Translated<typeof onlineSentences> = {
  "protocol-unsupported": ({ supported }) =>
    `Este servidor fala a versão ${supported} do protocolo. Atualize o mais antigo dos dois.`,
  "message-unknown": ({ name }) => `Não existe a mensagem ${name}.`,
  "message-invalid": ({ field }) => `O campo ${field} da mensagem está faltando ou errado.`,

  "room-unknown": () =>
    "Não há sala com este código. Confira ou peça outro link: uma sala some depois de 7 dias sem uso.",
  "room-full": () => "Esta sala está cheia: os dois lugares já têm dono.",
  "room-newer": () =>
    "Esta sala usa uma versão do Recreio mais nova que a deste servidor. É preciso atualizar o servidor.",
  "not-seated": () => "Entre em uma sala primeiro.",
  "move-stale": () => "Quando esta jogada chegou, a partida já tinha avançado.",
  "move-id-reused": () => "Outra jogada já tem este id.",
  "match-unfinished": () => "A revanche tem que esperar o fim da partida.",

  "class-unknown": () =>
    "Não há turma com este código. Confira com seu professor ou professora: uma turma some depois de 30 dias sem uso.",
  "class-closed": () => "Esta turma foi fechada e não recebe mais nada.",
  "class-full": ({ pupils }) => `Esta turma está cheia: já tem ${pupils} alunos.`,
  "class-other-game": () => "Este robô é de outro jogo, e não do jogo da turma.",
  "not-teacher": () => "Só o navegador que abriu esta turma pode fazer isso.",
  "not-joined": () => "Entre na turma primeiro.",
  "pupil-unknown": () => "Esta turma não tem esse aluno.",
  "too-large": ({ kibibytes }) => `Isto é grande demais para enviar: o limite é ${kibibytes} KiB.`,

  "too-many-messages": ({ seconds }) => `Mensagens demais. Tente de novo em ${seconds} s.`,
  "too-many-rooms": ({ seconds }) => `Esta rede criou salas demais. Tente de novo em ${seconds} s.`,
  "too-many-classes": ({ seconds }) =>
    `Esta rede abriu turmas demais. Tente de novo em ${seconds} s.`,
  "too-many-bytes": ({ seconds }) =>
    `Esta rede enviou código demais. Tente de novo em ${seconds} s.`,
  "too-many-wrong-codes": ({ seconds }) =>
    `Esta rede tentou códigos errados demais. Tente de novo em ${seconds} s.`,
  "too-many-connections": () => "Esta rede tem conexões demais com o servidor. Feche algumas abas.",

  "store-failed": () => "O servidor não conseguiu salvar ou ler o jogo. Tente de novo.",
  "class-store-failed": () => "O servidor não conseguiu salvar ou ler a turma. Tente de novo.",
};

const coreErrors: Translated<typeof coreSentences> = {
  "game-unknown": ({ game }) => `Não existe o jogo ${game}.`,
  "game-invalid": ({ value }) => `Passe um dos jogos da biblioteca, e não ${value}.`,
  "bot-unknown": ({ name, known }) => `Este jogo não tem o robô ${name}. Escolha entre: ${known}.`,
  "bot-view-invalid": ({ value }) =>
    `Um robô recebe a view do próprio jogo, de match.view(), e não ${value}.`,
  "view-invalid": ({ game, value }) =>
    `Passe uma view de ${game}, de match.view(), e não ${value}.`,
  "view-damaged": ({ field }) =>
    `Nenhuma partida deste jogo gera esta view: o campo ${field} está faltando ou errado.`,
  "state-invalid": () =>
    "Aqui vai um estado, vindo de start ou de play do jogo. Para testar jogadas a partir de uma view, use imagine(game, view).",
  "match-imagined": () =>
    "Uma partida imaginada não pode ser salva: ela não tem as jogadas desde o começo do jogo.",
  "seed-invalid": ({ value }) => `A semente é um inteiro de 0 a 4294967295, e não ${value}.`,

  "setup-invalid": ({ value }) => `A configuração é um objeto de opções, e não ${value}.`,
  "setup-unknown-key": ({ key, known }) => `Não existe a opção ${key}. As opções são: ${known}.`,
  "setup-bad-value": ({ key, value, allowed }) =>
    `A opção ${key} não pode ser ${value}. Ela aceita: ${allowed}.`,

  "move-not-text": ({ value }) => `Uma jogada é um texto, e não ${value}.`,
  "move-unreadable": ({ text, example }) => `${text} não é uma jogada. Um exemplo: ${example}.`,
  "move-off-board": ({ cell }) => `${cell} fica fora do tabuleiro.`,
  "seat-invalid": ({ value }) => `Esta partida não tem o lugar ${value}.`,
  "not-your-turn": ({ seat }) => `Não é a vez do lugar ${seat}.`,
  "match-over": () => "A partida já acabou.",
  "match-too-long": ({ limit }) => `Uma partida tem no máximo ${limit} jogadas.`,
  "nothing-to-undo": () => "Não há jogada para desfazer.",
  "position-invalid": ({ value, length }) =>
    `As posições da partida vão de 0 a ${length}; ${value} não existe.`,

  "recording-too-large": ({ mebibytes }) => `Uma gravação tem no máximo ${mebibytes} MiB.`,
  "recording-too-complex": ({ depth, values }) =>
    `Uma gravação tem no máximo ${values} valores, em até ${depth} níveis.`,
  "meta-invalid": () =>
    "match.meta precisa ser um objeto que caiba em JSON: não pode ser null, nem ter BigInt ou ciclos.",
  "recording-not-text": ({ value }) =>
    `Uma gravação é um texto, como o de match.save() ou de um arquivo lido em "utf8", e não ${value}.`,
  "recording-unreadable": () => "Isto não é uma gravação do Recreio, ou ela veio cortada.",
  "recording-damaged": ({ field }) =>
    `A gravação está danificada: o campo ${field} está faltando ou errado.`,
  "recording-newer": () => "A gravação é de uma versão mais nova do Recreio. Atualize para abrir.",
  "recording-other-game": ({ found, expected }) => `A gravação é de ${found}, não de ${expected}.`,
  "recording-bad-move": ({ number, text }) =>
    `A jogada ${number} da gravação, ${text}, não pode ser feita.`,
};

const portuguese: ErrorSentences = Object.assign(
  {},
  coreErrors,
  helperErrors,
  fileErrors,
  linkErrors,
  backupErrors,
  tournamentFileErrors,
  onlineErrors,
  ...Object.values(gameTexts).map((texts) => texts["pt-BR"].portugueseErrors),
);

/** An error's sentence in the player's language. The English one is the error's own message. */
export function describeError(error: Refusal, language: Language): string {
  if (language === "en") return error.message;
  return portuguese[error.code]?.(error.details as never) ?? error.message;
}
