/** The ways to add bots without a server, and the report of the latest addition. */
import { Bot, FileUp, FolderOpen, Link } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeError } from "../../../../../messages/errors.ts";
import { gameIntroductions } from "../../../../../messages/games/introductions.ts";
import { entryMessages } from "../../../../../messages/lab/tournamentEntries.ts";
import { pickFiles, pickFolder } from "../../../../kit/files.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { addBots, type Report, report } from "./actions.ts";
import { LinksDialog, ReadyBotsDialog } from "./addDialogs.tsx";
import { givenFileOf, useFolderDrop } from "./givenFiles.ts";
import type { Refused } from "./reading.ts";
import type { GivenFile } from "./unpack.ts";
import "./entries.css";

/** Of a longer list of paths, the rest are only counted. */
const MOST_LISTED = 50;

function addFiles(files: GivenFile[] | Promise<GivenFile[]>): void {
  addBots(async ({ readFiles }, game) => readFiles(await files, game));
}

function addPicked(files: File[]): void {
  addFiles(files.map((file) => givenFileOf(file)));
}

export function AddBots(): VNode {
  const text = inLanguage(entryMessages);
  const [dialog, setDialog] = useState<"links" | "ready" | null>(null);
  const isHovering = useFolderDrop(addFiles);
  const close = (): void => setDialog(null);

  return (
    <section class="add-bots stack" aria-label={text.addBots} data-hovering={isHovering}>
      <h3>{text.addBots}</h3>
      <div class="row">
        <Button label={text.files} icon={FileUp} onClick={() => pickFiles(addPicked)} />
        <Button label={text.folder} icon={FolderOpen} onClick={() => pickFolder(addPicked)} />
        <Button label={text.links} icon={Link} onClick={() => setDialog("links")} />
        <Button label={text.ready} icon={Bot} onClick={() => setDialog("ready")} />
      </div>
      <p class="note">{text.aboutAdding}</p>
      <div role="status">
        {report.value === "reading" && <p>{text.reading}</p>}
        {report.value && report.value !== "reading" && <ReportCard report={report.value} />}
      </div>
      {dialog === "links" && <LinksDialog onClose={close} />}
      {dialog === "ready" && <ReadyBotsDialog onClose={close} />}
    </section>
  );
}

function describeRefused(refused: Refused): string {
  const text = inLanguage(entryMessages);
  const what = typeof refused.what === "number" ? text.linkNumber(refused.what) : refused.what;
  const lead = what && `${what}: `;
  if ("fault" in refused) return lead + text.faults[refused.fault];
  if ("error" in refused) return lead + describeError(refused.error, language.value);
  return lead + text.forOtherGame(inLanguage(gameIntroductions)[refused.otherGame].title);
}

function ReportCard({ report: { entries, repeated, strays, refused } }: { report: Report }): VNode {
  const text = inLanguage(entryMessages);
  const broken = entries.filter(({ problem }) => problem).length;
  const sentences = [
    text.added(entries.length - broken),
    broken > 0 && text.broken(broken),
    repeated > 0 && text.repeated(repeated),
  ];

  return (
    <div class="add-report stack">
      <b>{sentences.filter(Boolean).join(" ")}</b>
      {refused.length > 0 && <Lines lines={refused.map(describeRefused)} />}
      {strays.length > 0 && (
        <details>
          <summary>{text.strays(strays.length)}</summary>
          <Lines lines={strays} />
        </details>
      )}
    </div>
  );
}

function Lines({ lines }: { lines: readonly string[] }): VNode {
  const rest = lines.length - MOST_LISTED;
  return (
    <ul>
      {lines.slice(0, MOST_LISTED).map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {rest > 0 && <li>{inLanguage(entryMessages).andMore(rest)}</li>}
    </ul>
  );
}
