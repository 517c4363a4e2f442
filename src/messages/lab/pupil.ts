/** A class, as a pupil meets it. */
import type { Dictionary } from "../language.ts";

const en = {
  classTitle: (code: string): string => `Class ${code}`,
  nickname: "Your nickname",
  noNickname: "Type a nickname that your teacher will know you by.",
  iAm: (name: string): string => `I am ${name}`,
  enter: "Enter the class",
  enterClass: (code: string): string => `Enter class ${code}`,
  whatIsSent:
    "Your teacher will see your nickname, the missions you finish and the bots you hand in.",
  closedDoor: "This class is closed. You can still do its task, but nothing goes to the teacher.",
  unopened: "The class did not open",
  noServer: "The class's server did not answer. Open the address that your teacher is showing.",
  noAnswer: "The server did not answer. Try again in a moment.",
  teachersSetup: "Teacher's choice",
  progressSent: (code: string): string =>
    `Class ${code}: your teacher sees which missions you finish.`,
  progressWaits: "The class's server is away. Your progress goes when it is back.",

  handIn: "Hand in",
  notYet: (code: string): string => `Class ${code}: not handed in yet.`,
  sending: "Sending…",
  retrying: "It has not arrived: the server is away. Trying again…",
  arrived: (time: string): string => `Your teacher got this code at ${time}.`,
  changedSince: (time: string): string => `Changed since you handed in at ${time}.`,
  refused: (reason: string): string => `Not sent. ${reason}`,
  removed: "Your teacher took your entry out. Change the bot and hand it in again.",
  closed: "This class is closed.",
  openTask: "Open the task",
  hasSlip: "This bot cannot run",
  slipCosts: "As it is, it would be left out of the tournament.",
  anyway: "Hand in anyway",

  byLink: "When it is ready, hand in its link or file.",
  whyName: "It goes with the bot, so that your teacher knows whose it is.",
  howToSend:
    "To hand in, give your teacher this link or the file. If you change the bot, send a new one.",
};

const pt: typeof en = {
  classTitle: (code) => `Turma ${code}`,
  nickname: "Seu apelido",
  noNickname: "Digite um apelido que seu professor ou professora reconheça.",
  iAm: (name) => `Sou ${name}`,
  enter: "Entrar na turma",
  enterClass: (code) => `Entrar na turma ${code}`,
  whatIsSent:
    "Seu professor ou professora vai ver seu apelido, as missões que você concluir e os robôs que entregar.",
  closedDoor: "Esta turma foi fechada. Você ainda pode fazer a atividade, mas nada será enviado.",
  unopened: "A turma não abriu",
  noServer: "O servidor da turma não respondeu. Abra o endereço que passaram na aula.",
  noAnswer: "O servidor não respondeu. Tente de novo daqui a pouco.",
  teachersSetup: "Escolhido para a aula",
  progressSent: (code) =>
    `Turma ${code}: seu professor ou professora vê as missões que você conclui.`,
  progressWaits:
    "O servidor da turma está fora do ar. Seu progresso será enviado quando ele voltar.",

  handIn: "Entregar",
  notYet: (code) => `Turma ${code}: você ainda não entregou.`,
  sending: "Enviando…",
  retrying: "Ainda não chegou: o servidor está fora do ar. Tentando de novo…",
  arrived: (time) => `Este código foi entregue às ${time}.`,
  changedSince: (time) => `Mudou desde a entrega das ${time}.`,
  refused: (reason) => `Não foi enviado. ${reason}`,
  removed: "Sua entrega foi retirada. Mude o robô e entregue de novo.",
  closed: "Esta turma foi fechada.",
  openTask: "Abrir a atividade",
  hasSlip: "Este robô não roda",
  slipCosts: "Do jeito que está, ele ficaria fora do torneio.",
  anyway: "Entregar assim mesmo",

  byLink: "Quando estiver pronto, entregue o link ou o arquivo.",
  whyName: "Ele vai junto com o robô, para seu professor ou professora saber de quem é.",
  howToSend:
    "Para entregar, mande este link ou o arquivo para seu professor ou professora. Se mudar o robô, mande de novo.",
};

export const pupilMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
