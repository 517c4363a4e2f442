/**
 * The globals of one bot for one match. What it puts on `globalThis` or on a prototype does not
 * reach its next match, and neither do its timers.
 */
import vm from "node:vm";
import type { Random } from "../../core/game.ts";

export type Realm = typeof globalThis;

/** An ordinary global object is many times quicker to read than a contextified one. */
function createBareRealm(): Realm {
  return vm.createContext(vm.constants.DONT_CONTEXTIFY) as Realm;
}

/** Read only when a bot asks for it, since some take Node a while to load. */
function borrowed(name: string): PropertyDescriptor {
  return {
    configurable: true,
    get: () => Reflect.get(globalThis, name),
    set(value: unknown): void {
      Object.defineProperty(this, name, { value, writable: true, configurable: true });
    },
  };
}

const bare = createBareRealm();
/** `process`, `setTimeout` and the rest. The language's own `console` prints nothing. */
const NODE_GLOBALS = Object.fromEntries(
  Object.getOwnPropertyNames(globalThis)
    .filter((name) => name === "console" || !(name in bare))
    .map((name) => [name, borrowed(name)]),
);

/** A function for each timer that the bot has set in this match, which cancels it. */
const timerCancellers: (() => void)[] = [];

/** The same as `set`, but `cancelTimers` knows of each timer. */
function tracked<Timer>(set: (...args: never[]) => Timer, clear: (timer: Timer) => void): unknown {
  return new Proxy(set, {
    apply(_set, _this, args: never[]): Timer {
      const timer = set(...args);
      timerCancellers.push(() => clear(timer));
      return timer;
    },
  });
}

const TIMER_FUNCTIONS = {
  setTimeout: tracked(setTimeout, clearTimeout),
  setInterval: tracked(setInterval, clearInterval),
  setImmediate: tracked(setImmediate, clearImmediate),
};

export function cancelTimers(): void {
  for (const cancel of timerCancellers.splice(0)) cancel();
}

export function createRealm(random: Random): Realm {
  const realm = Object.defineProperties(createBareRealm(), NODE_GLOBALS);
  Object.assign(realm, TIMER_FUNCTIONS);
  realm.global = realm;
  realm.Math.random = random;
  return realm;
}
