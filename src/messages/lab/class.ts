/** Hand out, and a class as its teacher meets it. */
import { counted, type Dictionary } from "../language.ts";

const en = {
  start: "Pupils start from",
  example: "The example bot",
  keptBot: (title: string): string => `Bot: ${title}`,
  firstTrack: "first bot",
  mission: (group: string, title: string): string => `Mission (${group}): ${title}`,
  endsInOtherGame: (game: string): string =>
    `These missions end with a bot for ${game}. Choose that game if pupils are to hand it in.`,
  showLink: "Show the link and QR code",
  showFileCode: "Show the code",
  showCode: "Show it large",
  open: "Open a class",
  openAnother: "Open another class",
  aboutClass:
    "In a class, bots and progress come to this page by themselves. With the link alone, pupils send you a link or a file.",
  aboutNoServer:
    "There is no server here, so pupils send you their bot's link or file, and you add it in step 2.",
  onlyHere:
    "This address opens only on this computer. For a class, run “recreio serve --host 0.0.0.0” and open this page at the network address that it prints.",
  giveLink: "Scan the code or open the link to start.",
  giveCode: "Give this code to your pupils.",
  goTo: "Go to",
  typeCode: "press “Link or code” and type",

  title: (code: string): string => `Class ${code}`,
  pupilsIn: (count: number): string => counted(count, "pupil", "pupils"),
  handedIn: (count: number): string => `${count} handed in`,
  nothingYet: "No bot yet",
  handedAt: (version: number, time: string): string => `Version ${version}, at ${time}`,
  leftOut: (line?: number): string => (line ? `left out: line ${line}` : "left out"),
  progress: (count: number, title: string): string =>
    `${counted(count, "mission", "missions")}, up to “${title}”`,
  removed: "Removed",
  remove: (name: string): string => `Remove ${name} from the class`,
  bringBack: (name: string): string => `Bring ${name} back`,
  away: "The server is not answering. The list goes on when it is back.",
  close: "Close the class",
  reopen: "Open it again",
  closed: "The class is closed and takes nothing more. Its bots stay in the tournament.",
  gone: "The server no longer has this class. Its bots stay in the tournament.",
  erase: "Delete the class",
  eraseAndOpen: "Delete it and open another",
  eraseTitle: (code: string): string => `Delete class ${code}?`,
  aboutErasing:
    "Its list of pupils and their progress are deleted for good, here and on the server. Its bots stay in the tournament.",
};

const pt: typeof en = {
  start: "Os alunos começam por",
  example: "O robô de exemplo",
  keptBot: (title) => `Robô: ${title}`,
  firstTrack: "primeiro robô",
  mission: (group, title) => `Missão (${group}): ${title}`,
  endsInOtherGame: (game) =>
    `Estas missões terminam com um robô de ${game}. Escolha esse jogo para que os alunos possam entregá-lo.`,
  showLink: "Mostrar o link e o QR code",
  showFileCode: "Mostrar o código",
  showCode: "Mostrar em tamanho grande",
  open: "Abrir uma turma",
  openAnother: "Abrir outra turma",
  aboutClass:
    "Em uma turma, os robôs e o progresso chegam sozinhos a esta página. Só com o link, os alunos mandam um link ou um arquivo para você.",
  aboutNoServer:
    "Aqui não há servidor: os alunos mandam o link ou o arquivo do robô, e você adiciona no passo 2.",
  onlyHere:
    "Este endereço só abre neste computador. Para uma turma, rode “recreio serve --host 0.0.0.0” e abra esta página no endereço de rede que ele mostrar.",
  giveLink: "Leia o QR code ou abra o link para começar.",
  giveCode: "Passe este código para os alunos.",
  goTo: "Acesse",
  typeCode: "aperte “Link ou código” e digite",

  title: (code) => `Turma ${code}`,
  pupilsIn: (count) => counted(count, "aluno", "alunos"),
  handedIn: (count) => counted(count, "entrega", "entregas"),
  nothingYet: "Ainda sem robô",
  handedAt: (version, time) => `Versão ${version}, às ${time}`,
  leftOut: (line) => (line ? `fica de fora: linha ${line}` : "fica de fora"),
  progress: (count, title) => `${counted(count, "missão", "missões")}, até “${title}”`,
  removed: "Fora da turma",
  remove: (name) => `Tirar ${name} da turma`,
  bringBack: (name) => `Trazer ${name} de volta`,
  away: "O servidor não está respondendo. A lista volta a se atualizar quando ele responder.",
  close: "Fechar a turma",
  reopen: "Abrir de novo",
  closed: "A turma está fechada e não recebe mais nada. Os robôs continuam no torneio.",
  gone: "O servidor não tem mais esta turma. Os robôs continuam no torneio.",
  erase: "Apagar a turma",
  eraseAndOpen: "Apagar e abrir outra",
  eraseTitle: (code) => `Apagar a turma ${code}?`,
  aboutErasing:
    "A lista de alunos e o progresso deles são apagados de vez, aqui e no servidor. Os robôs continuam no torneio.",
};

export const classMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
