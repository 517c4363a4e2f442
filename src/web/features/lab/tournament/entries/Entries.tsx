/** The plan's entries: those left out first, with the reason, and then the rest. */
import { ArrowRight, Trash2, TriangleAlert, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../../../../formats/tournament.ts";
import { gameIntroductions } from "../../../../../messages/games/introductions.ts";
import { entryMessages } from "../../../../../messages/lab/tournamentEntries.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Prose } from "../../../../play/lesson/Lesson.tsx";
import { isHandedIn } from "../class/feed.ts";
import { plan, removals } from "../state.ts";
import { hasJustRemoved, moveToGame, removeEntries, undoRemoval } from "./actions.ts";
import { EntryDialog, reasonFor } from "./EntryDialog.tsx";
import "./entries.css";

export function Entries(): VNode {
  const text = inLanguage(entryMessages);
  const { game, entries } = plan.value;
  const [openId, setOpenId] = useState<string | null>(null);

  const { compare } = new Intl.Collator(language.value, { numeric: true });
  const here = entries
    .filter((entry) => entry.game === game)
    .sort((one, other) => compare(one.name, other.name));
  const playing = here.filter(({ problem }) => !problem);
  const leftOut = here.filter(({ problem }) => problem);
  const open = here.find(({ id }) => id === openId);
  const rowOf = (entry: Entry): VNode => (
    <EntryRow key={entry.id} entry={entry} onOpen={() => setOpenId(entry.id)} />
  );

  return (
    <div class="entries stack">
      {leftOut.length > 0 && (
        <section class="stack" aria-label={text.leftOutTitle}>
          <h3>{text.leftOut(leftOut.length)}</h3>
          <ul data-left-out>{leftOut.map(rowOf)}</ul>
        </section>
      )}
      <section class="stack" aria-label={text.playingTitle}>
        <div class="entries-title">
          <h3>{text.playing(playing.length)}</h3>
          {here.length > 1 && (
            <Button label={text.removeAll} icon={Trash2} onClick={() => removeEntries(here)} />
          )}
        </div>
        {playing.length > 0 && <ul>{playing.map(rowOf)}</ul>}
        {playing.some(({ bot }) => "code" in bot) && <p class="note">{text.notRunYet}</p>}
      </section>
      <OtherGames />
      <LatestRemoval />
      {open && <EntryDialog entry={open} onClose={() => setOpenId(null)} />}
    </div>
  );
}

function EntryRow({ entry, onOpen }: { entry: Entry; onOpen: () => void }): VNode {
  const text = inLanguage(entryMessages);
  const { name, author, bot, problem } = entry;
  const note = "builtIn" in bot ? text.isBuiltIn : author !== name && author;

  return (
    <li>
      <button type="button" class="entry-name" title={text.openHint} onClick={onOpen}>
        {problem && <TriangleAlert size={18} aria-hidden="true" />}
        <b>{name}</b> {note && <small>{note}</small>}
      </button>
      <Button
        label={text.remove(name)}
        icon={Trash2}
        iconOnly="always"
        onClick={() => removeEntries([entry])}
      />
      {problem && <Prose text={reasonFor(problem).title} />}
    </li>
  );
}

/** Choosing another game hides its entries, and loses none. */
function OtherGames(): VNode | null {
  const text = inLanguage(entryMessages);
  const { game, entries } = plan.value;
  const others = entries.filter((entry) => entry.game !== game);
  if (others.length === 0) return null;

  const titles = inLanguage(gameIntroductions);
  const theirGames = new Set(others.map((entry) => titles[entry.game].title));
  const written = others.filter((entry) => "code" in entry.bot && !isHandedIn(entry));
  return (
    <div class="entries-note">
      <p>{text.otherGames(others.length, [...theirGames].join(", "))}</p>
      {written.length > 0 && (
        <Button label={text.moveHere} icon={ArrowRight} onClick={() => moveToGame(written, game)} />
      )}
      <Button label={text.removeThem} icon={Trash2} onClick={() => removeEntries(others)} />
    </div>
  );
}

function LatestRemoval(): VNode {
  const text = inLanguage(entryMessages);
  const gone = removals.value.at(-1);
  return (
    <div role="status" data-is-recent={hasJustRemoved.value}>
      {gone && (
        <div class="entries-note card">
          <p>{gone.length === 1 ? text.removedOne(gone[0].name) : text.removedMany(gone.length)}</p>
          <Button label={text.undo} icon={Undo2} onClick={undoRemoval} />
        </div>
      )}
    </div>
  );
}
