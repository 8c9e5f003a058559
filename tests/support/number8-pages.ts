/** From the game's first screen to a table of one person and two bots. */
export async function dealNumber8(page) {
  await page.goto("/number8");
  await page.getByRole("button", { name: "Deal!" }).click();
  await page.getByRole("list", { name: "Your hand" }).waitFor();
}
