/** The comments of the bots in `examples/`, by their English. A test finds any that is missing. */
import type { Dictionary } from "../language.ts";

const pt = {
  "Jogo da Velha: win if you can, block if you must, and otherwise take the middle or any cell.":
    "Jogo da Velha: vença se puder, bloqueie se precisar, senão pegue o meio ou qualquer casa.",
  "To do better: look for a move that threatens to win in two places at once.":
    "Para melhorar: procure uma jogada que ameace vencer em dois lugares ao mesmo tempo.",
  "The first of these that exists.": "A primeira destas que existir.",
  'Whether a mark would win with a move such as "A3": row A, column 3.':
    'Diz se uma marca venceria com uma jogada como "A3": linha A, coluna 3.',

  "Cobrinha: of the steps that are safe right now, take the one nearest the apple.":
    "Cobrinha: dos passos que são seguros agora, dê o que chega mais perto da maçã.",
  "To do better: count the free cells that each step can reach, and avoid the dead ends.":
    "Para melhorar: conte as casas livres que cada passo alcança e fuja dos becos sem saída.",
  "The tail moves on in the same step, so its cell is safe.":
    "O rabo anda no mesmo passo, então a casa dele é segura.",
  "The step with the smallest number here is the one taken.":
    "O passo escolhido é o que tiver o menor número aqui.",
  "Cells are numbered row by row, from 0 at the top left.":
    "As casas são numeradas linha por linha, a partir do 0, no alto à esquerda.",

  "Caper: try leaps on a copy of the level, breadth first, until one gets out. Then follow that plan.":
    "Caper: teste saltos numa cópia da fase (busca em largura) até escapar. Depois siga esse plano.",
  "To do better: try more angles and powers, and tell places apart more finely.":
    "Para melhorar: teste mais ângulos e forças, e distinga melhor um lugar do outro.",
  "Places about this near each other count as one. A block is 4096 wide.":
    "Lugares mais ou menos a esta distância contam como um só. Um bloco mede 4096.",
  "The file is loaded afresh for each match, so it can keep notes.":
    "O arquivo é carregado de novo a cada partida, então pode guardar anotações.",
  "The list grows while it is read, so shorter routes come first.":
    "A lista cresce enquanto é lida, então os caminhos mais curtos vêm primeiro.",
  "A place is worth visiting again only once the doors have opened.":
    "Só vale a pena voltar a um lugar depois que as portas se abrem.",

  "Batalha Naval: fire beside a ship that is hit but not sunk, and otherwise anywhere.":
    "Batalha Naval: atire ao lado de um navio atingido que não afundou, senão em qualquer lugar.",
  "To do better: every ship covers two cells or more, so half the sea is enough to search.":
    "Para melhorar: todo navio ocupa duas casas ou mais, então basta procurar em metade do mar.",
  "In a duel the first move places the fleet: each ship's top or left cell, then h or v.":
    "No duelo, a primeira jogada arruma a frota: a casa de cima ou da esquerda de cada navio, e h ou v.",
  "The cells that have not been fired at.": "As casas que ainda não levaram tiro.",
  "Those beside a hit on a ship that is still afloat.":
    "As que ficam ao lado de um acerto num navio que ainda flutua.",
  'A cell is a text such as "C5": row C, column 5.':
    'Uma casa é um texto como "C5": linha C, coluna 5.',
};

export const exampleComments: Dictionary<Readonly<Record<string, string>>> = {
  en: {},
  "pt-BR": pt,
};
