/** What the command says in a terminal. */
import type { Dictionary } from "./language.ts";

const en = {
  serving: (url: string): string => `Recreio is running at ${url}`,
  onTheNetwork: (urls: string): string => `To play a friend, open this on both devices: ${urls}`,
  onOtherDevices: (urls: string): string => `On other devices, open: ${urls}`,
  howToShare: "To let other devices on your network in, add --host 0.0.0.0.",
  noNetwork: "This computer is on no network, so no other device can reach it.",
  howToStop: "Press Ctrl-C to stop.",
  portInUse: (port: number): string =>
    `Port ${port} is in use. Choose another with --port, or any free one with --port 0.`,
  portForbidden: (port: number): string =>
    `You may not listen on port ${port}. Choose one above 1023 with --port.`,
  hostUnknown: (host: string): string => `${host} is not an address of this computer.`,
  notBuilt: "The arcade is not built yet. Run: npm run build",
  notPostgres: "The address in --database or DATABASE_URL must start with postgres://.",
  databaseUnreachable: (host: string, reason: string): string =>
    `Cannot use PostgreSQL${host && ` at ${host}`} (${reason}). Check --database or DATABASE_URL.`,
  dataUnusable: (file: string, reason: string): string =>
    `Cannot keep rooms in ${file} (${reason}). Choose another folder with --data.`,
  databaseNewer: "A newer Recreio has used this database. Update this one, or choose another.",
  certificateUntrusted: (reason: string): string =>
    `PostgreSQL's certificate is not trusted (${reason}). In the address, use the host that it ` +
    "names, and add sslrootcert=FILE with the certificate that signed it. " +
    "To encrypt without checking, use sslmode=require and no sslrootcert.",
  noSchema:
    "No schema in PostgreSQL's search_path exists for this user. Make it with CREATE SCHEMA.",
  noRooms: (system: string, reason: string): string =>
    `There are no online rooms, because their database, libsql, does not run on this ${system} ` +
    `computer (${reason}). Everything else works. For rooms, name a PostgreSQL with --database.`,

  noSuchGame: (name: string, known: string): string =>
    `There is no game ${name}. Choose from: ${known}.`,
  notAPair: (pair: string): string => `--set takes key=value, such as width=10, and not ${pair}.`,

  noSuchFile: "There is no such file.",
  isFolder: "This is a folder. Name the files in it.",
  mayNotRead: "You may not read this file.",
};

const pt: typeof en = {
  serving: (url) => `O Recreio está no ar em ${url}`,
  onTheNetwork: (urls) => `Para jogar com um amigo, abra nos dois aparelhos: ${urls}`,
  onOtherDevices: (urls) => `Nos outros aparelhos, abra: ${urls}`,
  howToShare: "Para abrir a outros aparelhos da sua rede, acrescente --host 0.0.0.0.",
  noNetwork: "Este computador não está em uma rede, então nenhum outro aparelho chega a ele.",
  howToStop: "Aperte Ctrl-C para parar.",
  portInUse: (port) =>
    `A porta ${port} está em uso. Escolha outra com --port, ou qualquer uma livre com --port 0.`,
  portForbidden: (port) =>
    `Você não tem permissão para usar a porta ${port}. Escolha uma acima de 1023 com --port.`,
  hostUnknown: (host) => `${host} não é um endereço deste computador.`,
  notBuilt: "O site ainda não foi gerado. Rode: npm run build",
  notPostgres: "O endereço em --database ou DATABASE_URL deve começar com postgres://.",
  databaseUnreachable: (host, reason) =>
    `Não foi possível usar o PostgreSQL${host && ` em ${host}`} (${reason}). ` +
    "Confira --database ou DATABASE_URL.",
  dataUnusable: (file, reason) =>
    `Não foi possível guardar as salas em ${file} (${reason}). Escolha outra pasta com --data.`,
  databaseNewer: "Um Recreio mais novo usou este banco de dados. Atualize este ou escolha outro.",
  certificateUntrusted: (reason) =>
    `O certificado do PostgreSQL não é confiável (${reason}). No endereço, use o nome que consta ` +
    "nele e acrescente sslrootcert=ARQUIVO com o certificado que o assinou. " +
    "Para criptografar sem conferir, use sslmode=require sem sslrootcert.",
  noSchema:
    "Nenhum esquema do search_path do PostgreSQL existe para este usuário. Crie-o com CREATE SCHEMA.",
  noRooms: (system, reason) =>
    `Não há salas online, porque o banco de dados delas, o libsql, não roda neste computador ${system} ` +
    `(${reason}). Todo o resto funciona. Para ter salas, indique um PostgreSQL com --database.`,

  noSuchGame: (name, known) => `Não existe o jogo ${name}. Escolha entre: ${known}.`,
  notAPair: (pair) => `--set recebe chave=valor, como width=10, e não ${pair}.`,

  noSuchFile: "Esse arquivo não existe.",
  isFolder: "Isto é uma pasta. Indique os arquivos dentro dela.",
  mayNotRead: "Você não tem permissão para ler este arquivo.",
};

export const cliMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
