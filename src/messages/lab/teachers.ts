/**
 * The teachers' page. Here and in a game's `classPlans.ts`, `[words](route)` is a link, `**words**`
 * is the name of a button or a step, and what stands between backticks is code.
 */
import type { Dictionary } from "../language.ts";

/** A lesson of fifty minutes. */
export interface ClassPlan {
  /** Its place on the page, from 1. */
  readonly number: number;
  readonly title: string;
  readonly goal: string;
  readonly steps: readonly (readonly [minutes: number, what: string])[];
  readonly questions: readonly (readonly [question: string, answer: string])[];
}

const en = {
  print: "Print",
  lead: "Four lessons of 50 minutes for pupils who have never programmed, alone or in pairs at a computer. There are no accounts. The times are a suggestion: every mission has hints and a solution, and none is locked.",
  lesson: (number: number): string => `Lesson ${number}`,
  goal: "Goal:",
  minutes: (minutes: number): string => `${minutes} min`,
  ask: "Ask the class",
  setUp: "Before the class: three ways to set up",
  ways: [
    {
      title: "No network: one file",
      steps: [
        "On the [home page](), press **Download as one file**, and copy `recreio.html` to a USB stick.",
        "Copy it to each computer and double-click it. Nothing is installed.",
        "To hand in, pupils press **Rename** in the editor and give the bot their own name, or all the files would be called the same. They press **Export** and copy the file to the stick. In the [tournament](lab/tournament), **Add bots** takes the whole folder.",
      ],
    },
    {
      title: "With the internet: a site",
      steps: [
        "Give the class the address of any Recreio site. To have your own, run `npm run build` in the project's folder, and copy `dist/web` to a static host.",
        "In the [tournament](lab/tournament), pick a game and press **Show the link and QR code**. One link serves the whole class.",
        "**Hand in** gives pupils a link or a file to send you. **Add bots** takes the links, or a school platform's zip as it comes.",
      ],
    },
    {
      title: "The school's network: your computer",
      steps: [
        "With Node 20.19 or later, run `npm start -- --host 0.0.0.0` in the project's folder, or `recreio serve --host 0.0.0.0` if the package is installed.",
        "On every computer, yours too, open the network address that it prints. The firewall must let port 4180 in, and guest Wi-Fi often keeps computers apart.",
        "In the [tournament](lab/tournament), press **Open a class** and show its code. Pupils give a nickname and press **Hand in**, and your list fills by itself.",
      ],
    },
  ],
  keeping:
    "Work is saved in each computer's browser, so pupils should come back to the same one. If the school wipes its computers, end each lesson by exporting a backup from [History](history). Try your way once on a pupil's computer beforehand: it needs Chrome 109, Firefox 115, Safari 16 or newer.",
};

const pt: typeof en = {
  print: "Imprimir",
  lead: "Quatro aulas de 50 minutos para quem nunca programou, com um aluno ou uma dupla por computador. Ninguém precisa de cadastro. Os tempos são uma sugestão: toda missão tem dicas e solução, e nenhuma fica bloqueada.",
  lesson: (number) => `Aula ${number}`,
  goal: "Objetivo:",
  minutes: (minutes) => `${minutes} min`,
  ask: "Pergunte à turma",
  setUp: "Antes da aula: três jeitos de preparar",
  ways: [
    {
      title: "Sem rede: um arquivo só",
      steps: [
        "Na [página inicial](), aperte **Baixar em um arquivo só** e copie o `recreio.html` para um pendrive.",
        "Copie o arquivo para cada computador e abra com dois cliques. Não precisa instalar nada.",
        "Para entregar, cada aluno aperta **Renomear** no editor e dá o próprio nome ao robô, senão os arquivos saem todos com o mesmo nome. Depois aperta **Exportar** e copia o arquivo para o pendrive. No [torneio](lab/tournament), **Adicionar robôs** recebe a pasta inteira.",
      ],
    },
    {
      title: "Com internet: um site",
      steps: [
        "Passe à turma o endereço de qualquer site do Recreio. Para ter o seu, rode `npm run build` na pasta do projeto e copie `dist/web` para uma hospedagem estática.",
        "No [torneio](lab/tournament), escolha o jogo e aperte **Mostrar o link e o QR code**. O mesmo link serve para a turma toda.",
        "**Entregar** dá ao aluno um link ou um arquivo para mandar a você. **Adicionar robôs** recebe os links, ou o zip da plataforma da escola do jeito que vier.",
      ],
    },
    {
      title: "Na rede da escola: seu computador",
      steps: [
        "Com o Node 20.19 ou mais novo, rode `npm start -- --host 0.0.0.0` na pasta do projeto, ou `recreio serve --host 0.0.0.0` se o pacote estiver instalado.",
        "Em todos os computadores, inclusive no seu, abra o endereço de rede que o comando mostrar. O firewall precisa liberar a porta 4180, e o Wi-Fi de visitantes costuma isolar os aparelhos.",
        "No [torneio](lab/tournament), aperte **Abrir uma turma** e mostre o código. Os alunos escolhem um apelido e apertam **Entregar**, e sua lista se preenche sozinha.",
      ],
    },
  ],
  keeping:
    "O trabalho fica salvo no navegador de cada computador, então cada aluno deve voltar ao mesmo. Se a escola apaga tudo ao desligar, termine cada aula exportando um backup no [Histórico](history). Teste antes em um computador dos alunos: é preciso Chrome 109, Firefox 115, Safari 16 ou mais novo.",
};

export const teacherMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
