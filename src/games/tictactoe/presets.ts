/** The boards that are offered by name. */
export const PRESETS = {
  classic: { width: 3, height: 3, line: 3 },
  four: { width: 5, height: 5, line: 4 },
  five: { width: 15, height: 15, line: 5 },
};
