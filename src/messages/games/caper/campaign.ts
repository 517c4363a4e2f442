import type { BlockName } from "../../../games/caper/blocks.ts";
import { counted, type Dictionary } from "../../language.ts";

type Points = Readonly<Record<"win" | "gem" | "atPar" | "death" | "restart", number>>;

const en = {
  par: "Par",
  points: "Points",
  lives: "Lives",
  gems: "Gems",
  pointCount: (count: number): string => counted(count, "point", "points"),
  practising: (title: string): string => `${title} · practice`,
  helped: (title: string): string => `${title} · with help`,
  stars: { win: "a win", gems: "every gem", par: "close to par" },
  starCount: (names: string[]): string =>
    names.length > 0
      ? `${counted(names.length, "star", "stars")}: ${names.join(", ")}`
      : "no stars",

  levels: "Levels",
  myLevels: "My levels",
  editor: "Editor",
  openEditor: "Draw a level",
  pickerNote: "Play a series for points, on five lives. Or pick any level to practise for stars.",
  startRun: "Play the series",
  continueRun: (level: number): string => `Continue at ${level}`,
  startOver: "From the start",
  dropRun: "Drop this run?",
  bestRun: (points: number): string => `Record: ${points}`,

  hint: "Hint",
  thinking: "Thinking…",
  hintSentence: (angle: string, power: number, left: number): string =>
    `${angle}, power ${power}. The way out is ${counted(left, "leap", "leaps")} away.`,
  noHint: "Too many possibilities: there is no sure hint from here.",
  stuck: "There is no way out from here. Restart the level.",
  unwinnable: "This level cannot be won. Mend it in the editor.",
  tips: {
    rock: "A rock crumbles when you leap off it.",
    ice: "On ice you slide until something stops you.",
    spring: "Land on the spring: it throws you much further.",
    glue: "Leap at glue's side to cling to it, and leap again.",
    bomb: "Don't touch a bomb's square, not even its edge.",
    key: "Take the key, and every door opens.",
  } as Partial<Record<BlockName, string>>,

  nextLevel: "Next level",
  livesLeft: (lives: number): string => `${counted(lives, "life", "lives")} left.`,
  gameOver: "Game over",
  gameOverDetail: (points: number): string => `You had ${points} points; continuing starts from 0.`,
  continueHere: "Continue from here",
  seeEnding: "Finish the series",
  seriesDone: (title: string): string => `${title}: complete!`,
  storyGoesOn: "The Traço has slipped off every sheet so far. But the notebook has more pages…",
  storyEnds:
    "The last page turns, the bell rings, and the Traço is out of the notebook. The pen is yours now.",
  finalTally: (lives: number, stars: number, most: number): string =>
    `${counted(lives, "life", "lives")} left, and ${stars} of ${most} stars.`,
  playSeries: (title: string): string => `Play ${title}`,

  shortcuts:
    "R restarts the level, and H or ? gives a hint. A try with a hint earns no star or record.",
  runHelp: (lives: number, { win, gem, atPar, death, restart }: Points): string =>
    `A series gives ${lives} lives. A win scores ${win}, each gem ${gem}, and par up to ${atPar} more. A death costs ${death} and a life; a restart costs ${restart}.`,
  starHelp: (near: number): string =>
    `Par is the fewest leaps that can win. Each level has three stars: for a win, for a win with every gem, and for a win within ${near} leaps of par.`,
};

const pt: typeof en = {
  par: "Meta",
  points: "Pontos",
  lives: "Vidas",
  gems: "Joias",
  pointCount: (count) => counted(count, "ponto", "pontos"),
  practising: (title) => `${title} · treino`,
  helped: (title) => `${title} · com ajuda`,
  stars: { win: "vitória", gems: "todas as joias", par: "perto da meta" },
  starCount: (names) =>
    names.length > 0
      ? `${counted(names.length, "estrela", "estrelas")}: ${names.join(", ")}`
      : "sem estrelas",

  levels: "Fases",
  myLevels: "Minhas fases",
  editor: "Editor",
  openEditor: "Desenhar uma fase",
  pickerNote:
    "Jogue uma série valendo pontos, com cinco vidas. Ou escolha qualquer fase para treinar e ganhar estrelas.",
  startRun: "Jogar a série",
  continueRun: (level) => `Continuar na fase ${level}`,
  startOver: "Do começo",
  dropRun: "Tem certeza?",
  bestRun: (points) => `Recorde: ${points}`,

  hint: "Dica",
  thinking: "Pensando…",
  hintSentence: (angle, power, left) =>
    `${angle}, força ${power}. ${left === 1 ? "Falta" : "Faltam"} ${counted(left, "salto", "saltos")}.`,
  noHint: "São possibilidades demais: não dá para garantir uma dica daqui.",
  stuck: "Daqui não tem mais saída. Recomece a fase.",
  unwinnable: "Esta fase não tem solução. Conserte no editor.",
  tips: {
    rock: "O barro desmorona quando você salta dele.",
    ice: "No gelo você desliza até esbarrar em algo.",
    spring: "Pouse na mola: ela joga você muito mais longe.",
    glue: "Salte na lateral da cola para grudar, e salte de novo.",
    bomb: "Não encoste no quadrado da bomba, nem de leve.",
    key: "Pegue a chave, e todas as portas se abrem.",
  },

  nextLevel: "Próxima fase",
  livesLeft: (lives) => `${lives === 1 ? "Resta" : "Restam"} ${counted(lives, "vida", "vidas")}.`,
  gameOver: "Fim de jogo",
  gameOverDetail: (points) => `Você tinha ${points} pontos; ao continuar, volta a 0.`,
  continueHere: "Continuar daqui",
  seeEnding: "Concluir a série",
  seriesDone: (title) => `${title}: série completa!`,
  storyGoesOn: "O Traço escapou de todas as folhas até aqui. Mas o caderno ainda tem páginas…",
  storyEnds: "A última página vira, o sinal toca, e o Traço sai do caderno. Agora a caneta é sua.",
  finalTally: (lives, stars, most) =>
    `${lives === 1 ? "Sobrou" : "Sobraram"} ${counted(lives, "vida", "vidas")}, e você tem ${stars} de ${most} estrelas.`,
  playSeries: (title) => `Jogar a série ${title}`,

  shortcuts:
    "R recomeça a fase, e H ou ? dá uma dica. Uma tentativa com dica não vale estrela nem recorde.",
  runHelp: (lives, { win, gem, atPar, death, restart }) =>
    `Uma série dá ${lives} vidas. A vitória vale ${win}, cada joia ${gem}, e bater a meta dá até ${atPar} a mais. Morrer custa ${death} e uma vida; recomeçar custa ${restart}.`,
  starHelp: (near) =>
    `A meta é o mínimo de saltos para vencer a fase. Cada fase tem três estrelas: por vencer, por vencer com todas as joias e por vencer com até ${near} saltos a mais que a meta.`,
};

export const campaignMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
