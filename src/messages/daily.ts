import type { Dictionary } from "./language.ts";

const en = {
  otherDay: "Daily puzzles",
  today: "Today",
  back: "All puzzles",
  /** From Monday. */
  hardness: ["Warm-up", "Easy", "Not so easy", "Medium", "Tricky", "Hard", "The week's hardest"],
  rules:
    "Everyone gets the same puzzles, and they grow harder from Monday to Sunday. Your first try counts, and after it you can practise all you like. One try a day keeps a streak going, and you can fill in a missed day whenever you want.",
  notYet: "No peeking!",
  notYetDetail: "That day has not begun on this device. Its puzzles open at midnight on that date.",

  counts: "This try counts",
  counted: "Finished",
  practice: "Practice",
  practise: "Practise",
  giveUpTitle: "This try counts",
  giveUpDetail:
    "To start again you must give it up, and the puzzle is then marked as not solved. You can also leave now and finish it later.",
  endings: { star: "Nailed it!", solved: "Solved!", unsolved: "Not this time" },
  unsolved: "not solved",
  practiceIsFree: "Now you can practise it all you like.",
  practiceHasAnswer: "In practice you can try again, or see the answer.",
  seeAnswer: "See answer",
  answer: "Answer",
  watch: "Watch how it is done.",
  answerShown: "That's how!",
  yourTurn: "Now try it yourself.",
  firstTryStands: "That was only practice: your result stays as it was.",
  next: "Next puzzle",
  seeTheDay: "See results",
  again: "Try again",

  forTheChat: "Show your friends",
  noSpoilers: "It gives no answer away.",
  send: "Send",
  copy: "Copy",
  copied: "Copied! Paste it in a chat.",
  copyByHand: "The text is selected: copy it from there.",

  calendar: "Calendar",
  earlierMonth: "Previous month",
  laterMonth: "Next month",
  streak: "Days in a row",
  longestStreak: "Longest streak",
  solvedCount: "Solved",
  solvedOf: (solved: number, all: number): string => `${solved} of ${all} solved`,
};

const pt: typeof en = {
  otherDay: "Desafios do dia",
  today: "Hoje",
  back: "Ver desafios",
  hardness: [
    "Aquecimento",
    "Fácil",
    "Nem tão fácil",
    "Médio",
    "Puxado",
    "Difícil",
    "O mais difícil",
  ],
  rules:
    "Os desafios são iguais para todo mundo e ficam mais difíceis de segunda a domingo. Vale a primeira tentativa; depois, treine à vontade. Uma tentativa por dia mantém a sequência, e dá para jogar um dia que ficou para trás quando quiser.",
  notYet: "Não vale espiar!",
  notYetDetail:
    "Esse dia ainda não chegou neste aparelho. Os desafios abrem assim que ele começar.",

  counts: "Valendo!",
  counted: "Encerrado",
  practice: "Treino",
  practise: "Treinar",
  giveUpTitle: "Agora está valendo",
  giveUpDetail:
    "Para recomeçar, só desistindo, e aí o desafio fica como não resolvido. Você também pode sair agora e terminar depois.",
  endings: { star: "Mandou bem!", solved: "Resolvido!", unsolved: "Não foi dessa vez" },
  unsolved: "não resolvido",
  practiceIsFree: "Agora você pode treinar à vontade.",
  practiceHasAnswer: "No treino, dá para tentar de novo ou ver a resposta.",
  seeAnswer: "Ver resposta",
  answer: "Resposta",
  watch: "Veja como se faz.",
  answerShown: "É assim que se faz!",
  yourTurn: "Agora tente você.",
  firstTryStands: "Era só treino: seu resultado continua o mesmo.",
  next: "Próximo",
  seeTheDay: "Ver resultado",
  again: "De novo",

  forTheChat: "Mande para a galera",
  noSpoilers: "Pode mandar: não tem spoiler.",
  send: "Enviar",
  copy: "Copiar",
  copied: "Copiado! É só colar na conversa.",
  copyByHand: "O texto está selecionado: é só copiar.",

  calendar: "Calendário",
  earlierMonth: "Mês anterior",
  laterMonth: "Próximo mês",
  streak: "Dias seguidos",
  longestStreak: "Maior sequência",
  solvedCount: "Resolvidos",
  solvedOf: (solved, all) => `resolveu ${solved} de ${all}`,
};

export const dailyMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
