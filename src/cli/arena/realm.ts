/**
 * The globals of one bot for one match. What it puts on `globalThis` or on a prototype reaches
 * neither the referee, nor its opponent, nor its own next match.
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

export function createRealm(random: Random): Realm {
  const realm = Object.defineProperties(createBareRealm(), NODE_GLOBALS);
  realm.global = realm;
  realm.Math.random = random;
  return realm;
}
