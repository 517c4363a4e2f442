/** "Your first bot", up to the battle. No one list of moves wins all the gardens of a later mission. */
import {
  firstStep,
  names,
  otherwise,
  upOrDown,
  wallAhead,
} from "../../../../../messages/games/snake/firstBot/deciding.ts";
import { crumbs, deadEnds } from "../../../../../messages/games/snake/firstBot/planning.ts";
import {
  appleTrail,
  closer,
  tunnels,
} from "../../../../../messages/games/snake/firstBot/repeating.ts";
import { type GardenMission, gardenMission } from "./gardenMission.ts";

export const firstBotMissions: readonly GardenMission[] = [
  gardenMission({
    id: "first-step",
    texts: firstStep,
    topic: "steering",
    stepLimit: 12,
    drawing: `
      ........
      ...1....
      ........
      ........
      .oo@....
      ........`,
  }),
  gardenMission({
    id: "first-if",
    texts: wallAhead,
    topic: "steering",
    stepLimit: 12,
    drawing: `
      ....#1#.  ..#1#...  ......#1
      ....#.#.  ..#.#...  ....###.
      ....#.#.  ..#.#...  ....#...
      #####.#.  ###.#...  ..###.##
      oo@...#.  oo@.#...  ###...#.
      #######.  #####...  oo@.###.`,
  }),
  gardenMission({
    id: "first-compare",
    texts: upOrDown,
    topic: "steering",
    stepLimit: 12,
    labels: "cells",
    drawing: `
      ....#1#.  ....#.#.  ####.#..  .....#.#
      #####.#.  #####.#.  oo@..#..  .....#.#
      oo@...#.  oo@...#.  ####1#..  .....#.#
      #####.#.  #####.#.  ...#.#..  ######1#
      ....#.#.  ....#.#.  ...#.#..  oo@....#
      ....#.#.  ....#1#.  ...#.#..  ######.#`,
  }),
  gardenMission({
    id: "first-variable",
    texts: names,
    topic: "steering",
    stepLimit: 10,
    labels: "axes",
    drawing: `
      ........  .....1..  ........  ........
      .......1  ........  ........  ........
      ........  ........  ........  ........
      oo@.....  oo@.....  oo@.....  oo@.....
      ........  ........  ........  ......1.
      ........  ........  ...1....  ........`,
  }),
  gardenMission({
    id: "first-else",
    texts: otherwise,
    topic: "steering",
    stepLimit: 10,
    labels: "axes",
    drawing: `
      ........  .......1  ....o...  ..o.....
      .1......  ........  ....o...  ..o.....
      ........  ........  ....@...  ..@.....
      .....@..  ...@....  ........  ........
      .....o..  ...o....  ........  ......1.
      .....o..  ...o....  1.......  ........`,
  }),
  gardenMission({
    id: "first-list",
    texts: appleTrail,
    topic: "calls",
    stepLimit: 20,
    drawing: `
      ........  oo@....1  ........
      oo@...1.  ........  ...4....
      ........  .4......  oo@..1..
      ..4.....  ........  ........
      ..3...2.  ........  ........
      ........  .3.....2  ...3.2..`,
  }),
  gardenMission({
    id: "first-loop",
    texts: tunnels,
    topic: "calls",
    stepLimit: 30,
    drawing: `
      oo@....#  #.....##  o#...###
      ######.#  #.###.##  o#.#.#1#
      #1...#.#  #.#1..##  @#.#.#.#
      ####.#.#  #.######  .#.#.#.#
      ####...#  #...@oo#  ...#...#
      ########  ########  ########`,
  }),
  gardenMission({
    id: "first-function",
    texts: closer,
    topic: "race",
    stepLimit: 12,
    drawing: `
      ........  ........  .1......  .o......
      ......1.  ...#.@oo  ...#..#.  .o......
      ..#.....  ........  ........  .@..#...
      ........  .....#..  ...#..@.  ........
      oo@.#...  .1......  ......o.  .#..#...
      ........  ........  ......o.  ......1.`,
  }),
  gardenMission({
    id: "first-memory",
    texts: crumbs,
    topic: "gates",
    stepLimit: 40,
    drawing: `
      ########  ########  #.@oo.##  ########
      #1#oo@.#  #.@oo#1#  #.###.#1  #1...###
      #.#.##.#  #.##.#.#  #.....#.  ####.###
      #...##.#  #.##...#  ###.###.  ##.....#
      ###....#  #....###  ###.....  ##.###.#
      ########  ########  ########  ##..@oo#`,
  }),
  gardenMission({
    id: "first-space",
    texts: deadEnds,
    topic: "gates",
    stepLimit: 20,
    drawing: `
      ###.....  ###...##  ...#o###  ...###..
      ###1....  ###.####  ...#o###  ...###.#
      ###.####  oo@.####  .###@###  ..1....#
      oo@.####  ###.####  1#.....#  ####@#.#
      ###.####  ###1..##  .#####.#  ####o#..
      #.......  ###...##  .......#  ####o###`,
  }),
];
