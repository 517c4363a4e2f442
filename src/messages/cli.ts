/** What the command says in a terminal. */
import type { Dictionary } from "./language.ts";

const en = {
  serving: (url: string): string => `Recreio is running at ${url}`,
  howToStop: "Press Ctrl-C to stop.",
  portInUse: (port: number): string =>
    `Port ${port} is in use. Choose another with --port, or any free one with --port 0.`,
  portForbidden: (port: number): string =>
    `You may not listen on port ${port}. Choose one above 1023 with --port.`,
  hostUnknown: (host: string): string => `${host} is not an address of this computer.`,
  notBuilt: "The arcade is not built yet. Run: npm run build",

  noSuchFile: "There is no such file.",
  isFolder: "This is a folder. Name the files in it.",
  mayNotRead: "You may not read this file.",

  winnable: (par: number, leaps: string): string => `winnable, par ${par}: ${leaps}`,
  unwinnable: "unwinnable: no sequence of leaps gets out",
  undecided: (limit: number): string => `undecided: no win within ${limit} states; try fewer rocks`,
};

const pt: typeof en = {
  serving: (url) => `O Recreio está no ar em ${url}`,
  howToStop: "Aperte Ctrl-C para parar.",
  portInUse: (port) =>
    `A porta ${port} está em uso. Escolha outra com --port, ou qualquer uma livre com --port 0.`,
  portForbidden: (port) =>
    `Você não tem permissão para usar a porta ${port}. Escolha uma acima de 1023 com --port.`,
  hostUnknown: (host) => `${host} não é um endereço deste computador.`,
  notBuilt: "O site ainda não foi gerado. Rode: npm run build",

  noSuchFile: "Esse arquivo não existe.",
  isFolder: "Isto é uma pasta. Indique os arquivos dentro dela.",
  mayNotRead: "Você não tem permissão para ler este arquivo.",

  winnable: (par, leaps) => `tem solução, par ${par}: ${leaps}`,
  unwinnable: "sem solução: nenhuma sequência de saltos sai da folha",
  undecided: (limit) => `indefinida: nenhuma vitória em ${limit} estados; tente com menos rochas`,
};

export const cliMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
