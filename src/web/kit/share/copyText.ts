/** Says whether it worked. `select` selects the same text on the page, for the browsers that need it. */
export async function copyText(text: string, select: () => void): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard API, but may still copy a selection.
    select();
    return document.execCommand("copy");
  }
}
