import { expect, open, SLOW, stat, test } from "./arcade.ts";

/** As a browser's translator does: every text node, now and later, is swapped for an element. */
function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((each) => !each.parentElement.closest("font, svg"))) {
      text.before(Object.assign(document.createElement("font"), { textContent: text.data }));
      text.remove();
    }
  }
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    childList: true,
    subtree: true,
  });
}

test("scores and sentences go on changing on a machine-translated page", SLOW, async ({ page }) => {
  await open(page, "Battleship?utm_source=x");
  await expect(stat(page, "Shots")).toHaveText("0");
  await page.evaluate(translatePage);

  await page.keyboard.type("c-5");
  await expect(stat(page, "Shots")).toHaveText("1");
  await expect(stat(page, "Shots").locator("font")).toHaveText("1");
  await page.keyboard.type("7");
  await expect(page.locator(".status-line")).toHaveText("7_ Now the letter.");
  await page.keyboard.type("d");
  await expect(stat(page, "Shots")).toHaveText("2");
  await expect(page.locator(".status-line")).toHaveText(/^D7/);
});
