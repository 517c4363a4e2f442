/** Measures JSON before it is parsed, because a short text can ask for a lot of stack or memory. */

export interface JsonLimits {
  /** How many lists and objects may be inside each other. */
  readonly depth: number;
  /** How many values the text may hold in all. */
  readonly values: number;
}

/** It counts brackets and commas, and does not check that the text is valid JSON. */
export function fitsLimits(json: string, limits: JsonLimits): boolean {
  let depth = 0;
  let values = 0;
  let inString = false;

  for (let place = 0; place < json.length; place++) {
    const character = json[place];
    if (inString) {
      if (character === "\\") place++;
      else if (character === '"') inString = false;
      continue;
    }

    const opens = character === "{" || character === "[";
    if (opens) depth++;
    if (opens || character === ",") values++;
    if (character === "}" || character === "]") depth--;
    if (character === '"') inString = true;
    if (depth > limits.depth || values > limits.values) return false;
  }
  return true;
}

/** `undefined` for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
