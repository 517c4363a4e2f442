/** Safari erases what a site has stored after seven days of use without a visit to that site. */

/** The entries that hold what a player earned or made, as opposed to choices and games under way. */
const WORTH_KEEPING = /^(records$|daily$|history:|unfiled:|lab:(bots?|missions|games):)/;

export interface Visitor {
  /** `navigator.vendor`. */
  readonly vendor: string;
  readonly isInstalled: boolean;
  readonly storedKeys: readonly string[];
  /** The keys of the games' own entries that are worth keeping. */
  readonly gameKeys: readonly string[];
}

/** Every browser on an iPhone or iPad has Safari's engine and its rule. Installed sites are spared. */
export function risksErasure({ vendor, isInstalled, storedKeys, gameKeys }: Visitor): boolean {
  const hasSomethingToLose = storedKeys.some(
    (key) => WORTH_KEEPING.test(key) || gameKeys.includes(key),
  );
  return vendor.startsWith("Apple") && !isInstalled && hasSomethingToLose;
}
