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
};

export const cliMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
