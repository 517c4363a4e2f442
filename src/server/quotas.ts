/** Enforces the limits of online/limits.ts and classLimits.ts. Each server counts for itself. */
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { GameError } from "../core/errors.ts";
import {
  BYTES_PER_ADDRESS,
  CLASSES_PER_ADDRESS,
  REQUESTS_PER_ADDRESS,
  REQUESTS_PER_TOKEN,
} from "../online/classLimits.ts";
import { onlineError } from "../online/errors.ts";
import {
  type Rate,
  ROOMS_PER_ADDRESS,
  SOCKETS_PER_ADDRESS,
  WRONG_CODES_PER_ADDRESS,
} from "../online/limits.ts";

type RateCode =
  | "too-many-messages"
  | "too-many-rooms"
  | "too-many-classes"
  | "too-many-bytes"
  | "too-many-wrong-codes";

class Quota {
  readonly #limiter: RateLimiterMemory;
  readonly #code: RateCode;

  constructor({ count, seconds }: Rate, code: RateCode) {
    this.#limiter = new RateLimiterMemory({ points: count, duration: seconds });
    this.#code = code;
  }

  /** Counts so many more, and throws if that is too many. */
  async spend(key: string, amount = 1): Promise<void> {
    await this.#limiter.consume(key, amount).catch((state: RateLimiterRes) => {
      throw this.#refusal(state);
    });
  }

  /** The refusal that one more would get, if any. */
  async refusalOf(key: string): Promise<GameError | undefined> {
    const state = await this.#limiter.get(key);
    return state?.remainingPoints === 0 ? this.#refusal(state) : undefined;
  }

  #refusal({ msBeforeNext }: RateLimiterRes): GameError {
    return onlineError(this.#code, { seconds: Math.ceil(msBeforeNext / 1000) });
  }
}

/** Counts what one socket or session sends. It needs no key or timer, since it goes when they do. */
export class RateCount {
  readonly #rate: Rate;
  #count = 0;
  #windowStart = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  /** Counts one more. Gives the seconds to wait if that is too many, and else 0. */
  add(): number {
    const now = Date.now();
    const windowMs = this.#rate.seconds * 1000;
    const clockWentBack = now < this.#windowStart;
    if (clockWentBack || now >= this.#windowStart + windowMs) {
      this.#windowStart = now;
      this.#count = 0;
    }

    this.#count++;
    if (this.#count <= this.#rate.count) return 0;
    return Math.ceil((this.#windowStart + windowMs - now) / 1000);
  }
}

/** How many of something each address has open. */
export class OpenCount {
  readonly #limit: number;
  readonly #counts = new Map<string, number>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  isFull(address: string): boolean {
    return (this.#counts.get(address) ?? 0) >= this.#limit;
  }

  /** Counts one more, and gives the function to call when it closes. */
  open(address: string): () => void {
    this.#add(address, 1);
    return () => this.#add(address, -1);
  }

  #add(address: string, change: number): void {
    const count = (this.#counts.get(address) ?? 0) + change;
    if (count > 0) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }
}

/** Those of rooms, which all go by address. */
export class Quotas {
  readonly rooms = new Quota(ROOMS_PER_ADDRESS, "too-many-rooms");
  readonly wrongCodes = new Quota(WRONG_CODES_PER_ADDRESS, "too-many-wrong-codes");
  readonly sockets = new OpenCount(SOCKETS_PER_ADDRESS);
}

export class ClassQuotas {
  readonly tokenRequests = new Quota(REQUESTS_PER_TOKEN, "too-many-messages");
  /** These four go by address. */
  readonly requests = new Quota(REQUESTS_PER_ADDRESS, "too-many-messages");
  readonly classes = new Quota(CLASSES_PER_ADDRESS, "too-many-classes");
  readonly bytes = new Quota(BYTES_PER_ADDRESS, "too-many-bytes");
  readonly wrongCodes = new Quota(WRONG_CODES_PER_ADDRESS, "too-many-wrong-codes");
  readonly #tried = new RateLimiterMemory({ points: 1, duration: WRONG_CODES_PER_ADDRESS.seconds });

  /** Each code counts once, so thirty tabs that still ask for an erased class lock nobody out. */
  async countWrongCode(address: string, code: string): Promise<void> {
    const { isFirstInDuration } = await this.#tried.penalty(`${address} ${code}`);
    if (isFirstInDuration) await this.wrongCodes.spend(address);
  }
}
