/** Caper under the hood. What stands between backticks is code. */
import type { BlockName, Ending } from "../../../games/caper/blocks.ts";
import { CELL_COUNT } from "../../../games/caper/level.ts";
import { counted, type Dictionary } from "../../language.ts";

const en = {
  topics: {
    numbers: {
      title: "A level is only numbers",
      lead: `The picture is painted from a list of ${CELL_COUNT} digits, row by row. Pick a code and tap a cell, in the numbers or in the picture. With a keyboard, just type over them.`,
    },
    behaviours: {
      title: "One behaviour for each code",
      lead: "A cell holds nothing but its digit. What a bomb does is written once, and every bomb shares it: programmers call that a flyweight. Pick a code.",
    },
    ring: {
      title: "A ring, and who is listening",
      lead: "Just outside the sheet is a ring of cells that you never see: ✓ wins and × loses. A leap only reports events, and sound, effects and score observe them. Try some leaps, then switch an observer off: the leap is the same.",
    },
    layers: {
      title: "Five coats of paint",
      lead: "Each frame is painted from the bottom up, and no layer knows about the others. Switch them off one by one, or press them flat to get the game.",
    },
    solver: {
      title: "A solver that tries everything",
      lead: "It finds every place that one leap can reach, then every place for two, and so on: a breadth-first search. This is your level from the top of the page, so change it there and try to stump the solver.",
    },
  },

  numbers: {
    grid: "The level's numbers",
    cell: (row: number, column: number, lookUp: string, code: number, name: string): string =>
      `Row ${row}, column ${column}, counting from 0: ${lookUp} is ${code}, ${name}.`,
    start: "The Traço starts here, so no solid block or bomb can go in.",
  },

  behaviours: {
    shared: (cells: number): string => `${counted(cells, "cell", "cells")}, one object.`,
    habits: {
      empty: "It does nothing. Every other block is this one, with a few changes.",
      stone: "It is solid, and that is all.",
      rock: "It crumbles when the Traço leaps off it.",
      ice: "The Traço slides on it.",
      spring: "It multiplies the speed of a leap.",
      glue: "The Traço clings to its sides.",
      bomb: "One touch ends the game.",
      gem: "A touch takes it off the sheet.",
      key: "A touch takes it, and opens every door.",
      door: "It is solid, until a key removes it.",
    } satisfies Record<BlockName, string>,
  },

  ring: {
    angle: "Angle",
    leap: "Leap",
    move: (move: string): string => `Leap \`${move}\`.`,
    samples: { escaped: "Escape", fell: "Fall", exploded: "Bomb", rested: "Land" },
    endings: {
      escaped: "This one ends in a `VICTORY` cell, whose `onLeave` reports `escaped`.",
      fell: "This one ends in a `DEFEAT` cell, whose `onLeave` reports `fell`.",
      exploded: "This one never reaches the ring: a bomb's `onTouch` reports `exploded`.",
      rested: "This one comes to rest on the sheet, so the ring has nothing to say.",
    } satisfies Record<Ending, string>,
    event: "Event",
    observers: { sound: "Sound", effects: "Effects", score: "Score" },
    tones: (count: number): string => counted(count, "tone", "tones"),
    specks: (count: number): string => counted(count, "speck", "specks"),
    gem: "+1 gem",
    points: (points: number): string => `+${points} points`,
    lives: (count: number): string => `−${counted(count, "life", "lives")}`,
  },

  layers: {
    spread: "Pull apart",
    names: {
      blocks: "Blocks",
      sheet: "Sheet: exits and teeth",
      traco: "Traço and its trail",
      effects: "Effects: dust and sparks",
      status: "Status: the power meter",
    },
    showing: (names: readonly string[]): string => `Layers shown: ${names.join("; ") || "none"}.`,
  },

  solver: {
    thinking: "The solver is thinking…",
    leaps: "Leaps",
    next: "One more leap",
    newPlaces: "New places, by leap",
    start: "No leaps yet: the solver knows one place, the start.",
    found: (leap: number, moves: number, places: number): string =>
      `Leap ${leap}: it tries all ${moves} leaps from each place that it has just found, and finds ${counted(places, "new place", "new places")} to stand. They are the thick marks.`,
    oldGround: (leap: number): string =>
      `Leap ${leap}: no new place. But a block has gone from the sheet, so the old places deserve another try.`,
    doomed: "The Traço does not survive its first fall, so there is nothing to search.",
    verdicts: {
      winnable: (leap: number): string =>
        `Leap ${leap} gets off the sheet! Every shorter way was tried first, so nobody can do better: par is ${leap}.`,
      unwinnable: (leap: number): string =>
        `Leap ${leap} finds nothing new, and no way out. That is a proof: this level cannot be won.`,
      undecided: (leap: number): string =>
        `At leap ${leap} there are too many possibilities, and the solver gives up. Each rock about doubles them.`,
    },
    route: "The route, as angle:power:",
  },
};

const pt: typeof en = {
  topics: {
    numbers: {
      title: "Uma fase é feita de números",
      lead: `O desenho sai de uma lista de ${CELL_COUNT} algarismos, linha por linha. Escolha um código e toque em uma casa, nos números ou no desenho. No teclado, é só digitar por cima.`,
    },
    behaviours: {
      title: "Um comportamento por código",
      lead: "Cada casa guarda só o seu algarismo. O que a bomba faz está escrito uma única vez e vale para todas: quem programa chama isso de flyweight. Escolha um código.",
    },
    ring: {
      title: "Um anel, e quem fica de olho",
      lead: "Em volta da folha há um anel de casas que você nunca vê: ✓ vence e × perde. O salto só anuncia eventos; som, efeitos e placar observam. Dê uns saltos e depois desligue um observador: o salto continua igual.",
    },
    layers: {
      title: "Cinco camadas de tinta",
      lead: "Cada quadro é pintado de baixo para cima, e nenhuma camada sabe das outras. Desligue uma por uma, ou junte todas para ver o jogo.",
    },
    solver: {
      title: "Um solucionador que tenta tudo",
      lead: "Ele acha todos os lugares a um salto de distância, depois a dois, e assim por diante: é uma busca em largura. Esta é a sua fase, lá do alto da página. Mexa nela e tente deixá-lo sem saída.",
    },
  },

  numbers: {
    grid: "Os números da fase",
    cell: (row, column, lookUp, code, name) =>
      `Linha ${row}, coluna ${column}, contando do 0: ${lookUp} vale ${code}, ${name}.`,
    start: "O Traço começa aqui, então não cabe bloco sólido nem bomba.",
  },

  behaviours: {
    shared: (cells) => `${counted(cells, "casa", "casas")}, um objeto só.`,
    habits: {
      empty: "Ele não faz nada. Todos os outros blocos são este, com algumas mudanças.",
      stone: "A pedra é sólida, e só.",
      rock: "O barro desmorona quando o Traço salta dele.",
      ice: "No gelo, o Traço desliza.",
      spring: "A mola multiplica a velocidade do salto.",
      glue: "O Traço gruda nos lados da cola.",
      bomb: "Encostou na bomba, acabou o jogo.",
      gem: "Basta encostar, e a joia sai da folha.",
      key: "Basta encostar: a chave some e abre todas as portas.",
      door: "A porta é sólida, até uma chave tirá-la dali.",
    },
  },

  ring: {
    angle: "Ângulo",
    leap: "Saltar",
    move: (move) => `Salto \`${move}\`.`,
    samples: { escaped: "Fuga", fell: "Queda", exploded: "Bomba", rested: "Pouso" },
    endings: {
      escaped: "Este termina em uma casa `VICTORY`, e o `onLeave` dela anuncia `escaped`: fugiu.",
      fell: "Este termina em uma casa `DEFEAT`, e o `onLeave` dela anuncia `fell`: caiu.",
      exploded: "Este nem chega ao anel: o `onTouch` de uma bomba anuncia `exploded`: explodiu.",
      rested: "Este termina na própria folha, então o anel não tem nada a dizer.",
    },
    event: "Evento",
    observers: { sound: "Som", effects: "Efeitos", score: "Placar" },
    tones: (count) => counted(count, "nota", "notas"),
    specks: (count) => counted(count, "partícula", "partículas"),
    gem: "+1 joia",
    points: (points) => `+${points} pontos`,
    lives: (count) => `−${counted(count, "vida", "vidas")}`,
  },

  layers: {
    spread: "Separar",
    names: {
      blocks: "Blocos",
      sheet: "Folha: saídas e dentes",
      traco: "Traço e seu rastro",
      effects: "Efeitos: poeira e faíscas",
      status: "Painel: o medidor de força",
    },
    showing: (names) => `Camadas à vista: ${names.join("; ") || "nenhuma"}.`,
  },

  solver: {
    thinking: "O solucionador está pensando…",
    leaps: "Saltos",
    next: "Mais um salto",
    newPlaces: "Lugares novos, por salto",
    start: "Nenhum salto ainda: o solucionador só conhece um lugar, o início.",
    found: (leap, moves, places) =>
      `Salto ${leap}: ele tenta os ${moves} saltos em cada lugar que acabou de achar, e descobre ${counted(places, "lugar novo", "lugares novos")}. São as marcas grossas.`,
    oldGround: (leap) =>
      `Salto ${leap}: nenhum lugar novo. Mas um bloco saiu da folha, então vale tentar de novo nos lugares antigos.`,
    doomed: "O Traço não sobrevive à primeira queda, então não há o que buscar.",
    verdicts: {
      winnable: (leap) =>
        `O salto ${leap} sai da folha! Todos os caminhos mais curtos foram tentados antes, então ninguém faz melhor: a meta é ${leap}.`,
      unwinnable: (leap) =>
        `O salto ${leap} não acha nada de novo, nem a saída. Está provado: não dá para vencer esta fase.`,
      undecided: (leap) =>
        `No salto ${leap} já são possibilidades demais, e o solucionador desiste. Cada bloco de barro quase dobra a conta.`,
    },
    route: "O caminho, em ângulo:força:",
  },
};

export const caperLessonMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
