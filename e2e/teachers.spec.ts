import { expect, expectAccessible, open, SLOW, test } from "./arcade.ts";

test("every link of the teachers' page opens a real page", SLOW, async ({ page }) => {
  await open(page, "lab/tournament");
  await page.getByRole("link", { name: "For teachers" }).click();
  await expect(page.getByRole("heading", { name: /^Lesson \d/ })).toHaveCount(4);
  await expectAccessible(page);

  const links = await page
    .locator(".teachers section a")
    .evaluateAll((all) => all.map((link) => [link.getAttribute("href"), link.textContent]));
  expect(links.length).toBeGreaterThan(20);

  const heading = page.getByRole("heading", { level: 1 });
  await open(page, "no-such-page");
  const notFound = await heading.textContent();

  for (const [address, words] of new Map(links)) {
    await open(page, "lab/teachers");
    await page.locator(`.teachers section a[href="${address}"]`).first().click();
    await expect(page.locator(".teachers")).toHaveCount(0);
    await expect(heading, address).not.toHaveText(notFound);
    if (address.startsWith("#/lab/missions/")) await expect(heading).toContainText(words);
  }
});
