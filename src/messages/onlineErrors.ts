import type { Translated } from "../core/errors.ts";
import type { onlineSentences } from "../online/errors.ts";

export const onlineErrors: Translated<typeof onlineSentences> = {
  "protocol-unsupported": ({ supported }) =>
    `Este servidor fala a versão ${supported} do protocolo. Atualize o mais antigo dos dois.`,
  "message-unknown": ({ name }) => `Não existe a mensagem ${name}.`,
  "message-invalid": ({ field }) => `O campo ${field} da mensagem está faltando ou errado.`,

  "room-unknown": () =>
    "Não há sala com este código. Confira ou peça outro link: uma sala parada dura 7 dias.",
  "room-full": () => "Esta sala está cheia: os dois lugares já têm dono.",
  "room-newer": () =>
    "Esta sala usa uma versão do Recreio mais nova que a deste servidor. É preciso atualizar o servidor.",
  "not-seated": () => "Entre em uma sala primeiro.",
  "move-stale": () => "O jogo andou antes de esta jogada chegar.",
  "move-id-reused": () => "Outra jogada já tem este id.",
  "match-unfinished": () => "A revanche tem que esperar o fim da partida.",

  "too-many-messages": ({ seconds }) => `Mensagens demais. Tente de novo em ${seconds} s.`,
  "too-many-rooms": ({ seconds }) => `Esta rede criou salas demais. Tente de novo em ${seconds} s.`,
  "too-many-wrong-codes": ({ seconds }) =>
    `Esta rede tentou códigos errados demais. Tente de novo em ${seconds} s.`,
  "too-many-connections": () => "Esta rede tem conexões demais com o servidor. Feche algumas abas.",

  "store-failed": () => "O servidor não conseguiu salvar ou ler o jogo. Tente de novo.",
};
