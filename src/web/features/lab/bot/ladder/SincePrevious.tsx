/** A test's figures beside those of the previous one, and whether the change is more than luck. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameTexts } from "../../../../../messages/games/gameTexts.ts";
import { ladderMessages } from "../../../../../messages/lab/ladder.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { stored } from "../../../../kit/storage.ts";
import {
  changeBetween,
  pastTestsSchema,
  previousTest,
  type TestRecord,
  withTest,
} from "./testRecord.ts";
import "./ladder.css";

const NOTHING = "–";

const pastTests = stored("lab:tests", pastTestsSchema, []);

interface SincePreviousProps {
  /** Stands for the bot and the setup. */
  readonly testKey: string;
  readonly now: TestRecord;
  readonly texts: GameTexts;
  /** Each rival's key in a record, and its name. */
  readonly rivals: readonly { readonly key: string; readonly name: string }[];
  /** False where the rounds are a list of levels. */
  readonly isSample: boolean;
}

interface Row {
  readonly title: string | undefined;
  figureOf(record: TestRecord): string;
}

function figure(number: number | null | undefined, digits: number): string {
  return number?.toLocaleString(language.value, { maximumFractionDigits: digits }) ?? NOTHING;
}

function soloRows({ scoreTitle, movesTitle }: GameTexts): Row[] {
  const text = inLanguage(ladderMessages);
  const rows: Row[] = [
    { title: scoreTitle, figureOf: ({ means }) => figure(means?.score, 1) },
    {
      title: text.finished,
      figureOf: ({ means }) => (means ? text.outOf(means.wins, means.matches) : NOTHING),
    },
    { title: movesTitle, figureOf: ({ means }) => figure(means?.movesToWin, 0) },
  ];
  return rows.filter(({ title }) => title);
}

/** Such as "12 · 3 · 5", for the matches won, drawn and lost. */
function tallyOf(merits: readonly number[][] | undefined): string {
  if (!merits) return NOTHING;
  const count = (sign: number): number =>
    merits.filter(([lead]) => Math.sign(lead) === sign).length;
  return [1, 0, -1].map(count).join(" · ");
}

function describeChange(before: TestRecord, now: TestRecord, isSample: boolean): [string, string] {
  const text = inLanguage(ladderMessages);
  const { verdict, better, worse, same } = changeBetween(before, now);
  if (verdict === "unpaired") return [text.verdicts.unpaired, text.useSeed(before.seed)];

  const counts = (isSample ? text.onSeeds : text.onLevels)(better, worse, same);
  if (verdict !== "luck") return [text.verdicts[verdict], counts];
  if (isSample) return [text.verdicts.luck, `${counts} ${text.playMore}`];
  return [text.fewLevels, `${counts} ${text.luckInLevels}`];
}

export function SincePrevious({
  testKey,
  now,
  texts,
  rivals,
  isSample,
}: SincePreviousProps): VNode {
  const text = inLanguage(ladderMessages);
  const before = previousTest(pastTests.value, testKey, now);
  useEffect(() => pastTests.update((past) => withTest(past, testKey, now)), [testKey, now]);
  if (!before) return <p class="note">{text.noPrevious}</p>;

  const [verdict, reason] = describeChange(before, now, isSample);
  const rows: Row[] = now.means
    ? soloRows(texts)
    : rivals.map(({ key, name }) => ({
        title: name,
        figureOf: ({ merits }) => tallyOf(merits[key]),
      }));

  return (
    <section class="bot-change" aria-label={text.sincePrevious}>
      <h3>{verdict}</h3>
      <table>
        <thead>
          <tr>
            <td>{!now.means && text.tallyOrder}</td>
            <th scope="col">{text.before}</th>
            <th scope="col">{text.now}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title, figureOf }) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              <td>{figureOf(before)}</td>
              <td>{figureOf(now)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{reason}</p>
    </section>
  );
}
