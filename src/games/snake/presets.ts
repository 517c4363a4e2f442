/** The sides of the square boards that are offered by name. */
export const SIDES = [10, 20, 30] as const;
