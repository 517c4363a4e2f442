import type { Dictionary } from "./language.ts";

const en = {
  ready: "Works offline",
  install: "Install",
  update: "New version",

  download: "Download as one file",
  savedHere: "Works offline. Your games are saved in this browser, not in the file.",
  noRooms:
    "This is Recreio in one file, which has no rooms. Open the invitation's link in the browser, " +
    "or take turns on this device.",

  erasure: {
    title: "Keep what you have made",
    warning:
      "This browser erases your records, levels and bots if you use it for seven days without " +
      "opening Recreio. To keep them, install Recreio or save a backup.",
    backup: "Save a backup",
    howToInstall: "How to install",
    steps: [
      "Save a backup, because the installed Recreio starts empty.",
      "Press the browser's Share button, then Add to Home Screen or, on a Mac, Add to Dock.",
      "Open Recreio from its new icon, go to History and import the backup.",
    ],
    notSaved: "The backup was not saved. Check the connection and reload the page.",
  },
};

const pt: typeof en = {
  ready: "Funciona sem internet",
  install: "Instalar",
  update: "Nova versão",

  download: "Baixar em um arquivo só",
  savedHere: "Funciona sem internet. Seus jogos ficam salvos neste navegador, não no arquivo.",
  noRooms:
    "Este é o Recreio em um arquivo só, que não tem salas. Abra o link do convite no navegador, " +
    "ou joguem os dois neste aparelho.",

  erasure: {
    title: "Guarde o que você fez",
    warning:
      "Este navegador apaga seus recordes, fases e robôs se for usado por sete dias sem você abrir " +
      "o Recreio. Para não perder nada, instale o Recreio ou salve um backup.",
    backup: "Salvar backup",
    howToInstall: "Como instalar",
    steps: [
      "Salve um backup, porque o Recreio instalado começa vazio.",
      "Aperte Compartilhar no navegador e depois Adicionar à Tela de Início ou, no Mac, Adicionar ao Dock.",
      "Abra o Recreio pelo novo ícone, vá em Histórico e importe o backup.",
    ],
    notSaved: "O backup não foi salvo. Confira a conexão e recarregue a página.",
  },
};

export const offlineMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
