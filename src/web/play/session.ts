/**
 * One match after another on this device. A session redraws whoever reads it, saves the match,
 * files its result, and stays in step with other tabs that have the same match open.
 */

import { signal } from "@preact/signals";
import { nameOfCategory } from "../../core/description.ts";
import type { Outcome, Seat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { RESIGN } from "../../core/notation.ts";
import { categoryOf, playerSeatOf } from "../../core/players.ts";
import { recordScore, resultFor } from "../../core/scores.ts";
import { LocalSeat } from "../../core/seat.ts";
import { frameMessages } from "../../messages/frame.ts";
import { showNotice } from "../kit/notices.ts";
import { inLanguage } from "../kit/settings.ts";
import { fileMatch } from "./history/history.ts";
import { setsRecords } from "./history/summary.ts";
import { MatchSlot, type SavedMatch } from "./matchSlot.ts";
import type { SessionPlan } from "./plans.ts";
import type { Comparison, Tally } from "./records.ts";
import { EMPTY_TALLY, recordFinish, tallyIn, withResult } from "./records.ts";
import type { PageSeat } from "./webGame.ts";

/** A fast game saves this often, and always when the page is hidden or left. */
const SAVE_GAP_MS = 1000;

export class Session<Setup = unknown, View = unknown>
  extends LocalSeat<Setup, View>
  implements PageSeat<Setup, View>
{
  readonly plan: SessionPlan<Setup, View>;
  /** Hears once of each match that ends, in the tab where it ended. */
  onFinish?(match: Match<Setup, View>): void;
  /** Hears of each match that sets a record. */
  onRecord?(match: Match<Setup, View>): void;
  /** Hears of a restart that the plan does not allow. */
  onRestartRefused?(): void;
  readonly #slot: MatchSlot<Setup, View> | null;
  readonly #revision = signal(0);
  readonly #isFollowing = signal(false);
  #matchKey = 0;
  #comparison: Comparison | null = null;
  /** The results of matches that are not filed. */
  #unfiledTally = EMPTY_TALLY;
  /** Whether the slot holds this match, and not nothing or another tab's. */
  #isInSlot: boolean;
  #isUnsaved: boolean;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(plan: SessionPlan<Setup, View>) {
    const slot = plan.slot === undefined ? null : new MatchSlot(plan.slot, plan.game);
    const saved = resumable(slot?.read(), plan);
    super(saved?.match ?? plan.newMatch(), plan.players);
    super.show(super.match, saved?.furthest);

    this.plan = plan;
    this.#slot = slot;
    this.#isInSlot = saved !== null;
    // A challenge is saved before its first move, so that it keeps its seed.
    this.#isUnsaved = saved === null && !setsRecords(super.match);
  }

  /** A component that reads anything of the session is redrawn when the match changes. */
  override get match(): Match<Setup, View> {
    this.#revision.value;
    return super.match;
  }

  get matchKey(): number {
    this.#revision.value;
    return this.#matchKey;
  }

  get artSeed(): number {
    return this.match.seed;
  }

  /** The name of the record that this match competes for. */
  get category(): string {
    return this.#categoryOf(this.match);
  }

  get tally(): Tally {
    const { category, plan } = this;
    return plan.isUnfiled ? this.#unfiledTally : tallyIn(plan.game.id, category);
  }

  /** How the match compares with the record, once it has ended. */
  get comparison(): Comparison | null {
    return this.match.outcome ? this.#comparison : null;
  }

  /** True while the match is being played in another tab. The bots then move there, not here. */
  get isFollowing(): boolean {
    return this.#isFollowing.value;
  }

  get session(): this {
    return this;
  }

  override play(move: string, seat: Seat = this.ownSeat): void {
    // A fast game does not read the slot at every step: saving and finishing check it.
    if (!this.#isUnsaved && this.catchUp()) return;
    const hadBegun = this.hasBegun;
    super.play(move, seat);
    if (!this.match.outcome && this.plan.endsEarly?.(this.match)) super.play(RESIGN);
    if (!hadBegun && this.hasBegun) this.#fileDropped();
    if (this.match.outcome) this.#finish();
    else this.#saveSoon();
  }

  override goTo(count: number): void {
    if (this.catchUp()) return;
    super.goTo(count);
    this.#saveNow();
  }

  /** The player had help, so this match sets no record. */
  markAssisted(): void {
    if (this.match.meta.assisted || this.catchUp()) return;
    this.match.meta.assisted = true;
    this.#saveNow();
  }

  playAgain(): void {
    this.restart();
  }

  /** If another tab has meanwhile saved a match, this goes on with that one instead. */
  restart(match?: Match<Setup, View>): void {
    if (this.catchUp()) return;
    const isUnderWay = this.hasBegun && !this.match.outcome;
    if (isUnderWay && this.plan.mustBeFinished?.()) {
      this.onRestartRefused?.();
      return;
    }
    if (isUnderWay && this.plan.keepsDropped) this.#drop();
    this.#begin({ match: match ?? this.plan.newMatch(this.match), furthest: null });
    this.#saveNow();
  }

  /** Takes back a restart. It is offered until a person moves in the new match. */
  get bringBack(): (() => void) | null {
    const slot = this.#slot;
    if (this.hasBegun || !slot?.hasDropped) return null;

    return () => {
      if (this.catchUp()) return;
      const match = slot.readDropped();
      slot.keepDropped(null);
      this.#begin({ match: match ?? this.match, furthest: null });
      this.#saveNow();
    };
  }

  /** Takes up what another tab has done to the slot, and says whether the match changed by that. */
  catchUp(): boolean {
    if (!this.#slot?.wasChangedElsewhere) return false;
    const found = this.#slot.read();
    const saved = resumable(found, this.plan);
    const hasEndedElsewhere = this.#isInSlot && found === null;
    this.#isInSlot = saved !== null;
    if (!saved && !hasEndedElsewhere) return false;

    if (!saved && this.hasBegun) showNotice(() => inLanguage(frameMessages).endedElsewhere);
    this.#isUnsaved = false;
    this.#begin(saved ?? { match: this.plan.newMatch(), furthest: null });
    this.#isFollowing.value = true;
    return true;
  }

  /** The player is at this tab again. An ending stays on the screen until they go on. */
  takeOver(): void {
    if (!this.match.outcome) this.catchUp();
    this.#isFollowing.value = false;
  }

  save(): void {
    if (!this.#isUnsaved || this.catchUp()) return;
    this.#isUnsaved = false;

    const { match, furthest } = this;
    const isWorthSaving = !match.outcome && (this.hasBegun || !setsRecords(match));
    if (isWorthSaving) this.#slot?.write({ match, furthest });
    else if (this.#isInSlot) this.#slot?.write(null);
    this.#isInSlot = isWorthSaving;
  }

  protected override get offersUndo(): boolean {
    return super.offersUndo && this.plan.allowsHelp === true;
  }

  protected override show(match: Match<Setup, View>, furthest?: Match<Setup, View> | null): void {
    super.show(match, furthest);
    this.#revision.value = this.#revision.peek() + 1;
  }

  #begin({ match, furthest }: SavedMatch<Setup, View>): void {
    this.#matchKey++;
    this.#comparison = null;
    this.show(match, furthest);
  }

  #finish(): void {
    const { match, ownSeat: seat, plan } = this;
    const { outcome } = match;
    this.#saveNow();
    // Saving may have shown that another tab had the match, and that tab files it.
    if (!outcome || this.match !== match) return;

    plan.onFinish?.(match);
    this.onFinish?.(match);
    if (plan.isUnfiled) {
      this.#unfiledTally = withResult(this.#unfiledTally, resultFor(outcome, seat));
      return;
    }
    this.#comparison = this.#record(match, outcome);
    void fileMatch(match, this.category, seat);
  }

  /** The score of a dropped match counts at once. The match is filed when it cannot come back. */
  #drop(): void {
    this.#fileDropped();
    this.#slot?.keepDropped(this.match);
    const ended = resignedWithScore(this.match);
    if (ended?.outcome) this.#record(ended, ended.outcome, { isScoreOnly: true });
  }

  #fileDropped(): void {
    const dropped = this.#slot?.readDropped();
    if (!dropped) return;
    this.#slot?.keepDropped(null);

    const ended = resignedWithScore(dropped);
    if (!ended?.outcome) return;
    this.#record(ended, ended.outcome);
    void fileMatch(ended, this.#categoryOf(ended), playerSeatOf(ended));
  }

  #record(match: Match<Setup, View>, outcome: Outcome, { isScoreOnly = false } = {}): Comparison {
    const comparison = recordFinish(this.plan.game, {
      category: this.#categoryOf(match),
      outcome,
      seat: playerSeatOf(match),
      assisted: !setsRecords(match),
      isScoreOnly,
    });
    if (comparison.verdict === "record") this.onRecord?.(match);
    return comparison;
  }

  #categoryOf(match: Match<Setup, View>): string {
    return this.plan.category?.(match) ?? nameOfCategory(this.plan.game, categoryOf(match));
  }

  #saveNow(): void {
    this.#isUnsaved = true;
    this.save();
  }

  /** Saves at once, unless the last save was less than `SAVE_GAP_MS` ago. */
  #saveSoon(): void {
    this.#isUnsaved = true;
    if (this.#saveTimer !== undefined) return;

    this.save();
    this.#saveTimer = setTimeout(() => {
      this.#saveTimer = undefined;
      if (this.#isUnsaved) this.#saveSoon();
    }, SAVE_GAP_MS);
  }
}

/** A copy of the match that the player has given up, or `null` if that leaves no score. */
function resignedWithScore<Setup, View>(match: Match<Setup, View>): Match<Setup, View> | null {
  const seat = playerSeatOf(match);
  const copy = match.at(match.moves.length);
  if (!copy.outcome) copy.play(RESIGN, seat);
  return copy.outcome && recordScore(match.game.betterScore, copy.outcome, seat) ? copy : null;
}

function resumable<Setup, View>(
  saved: SavedMatch<Setup, View> | null | undefined,
  plan: SessionPlan<Setup, View>,
): SavedMatch<Setup, View> | null {
  return saved && plan.resumes?.(saved.match) !== false ? saved : null;
}
