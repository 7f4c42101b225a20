// From a win, through sign-in, to the leaderboard.

import { wonGame } from "./support/samples";
import { startServer } from "./support/server";
import { expect, test } from "./support/test";

const NAME = "<b>'; -- Ζωή";

test("without a server, the leaderboard says so @slow", async ({ game, errors }) => {
  await game.open();
  await game.press("Scores");
  await game.press("Scores: Leaderboard");
  await game.shows("has no leaderboard");
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test.describe("served by the leaderboard's server", () => {
  test.use({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
    address: async ({}, use, testInfo) => {
      const server = await startServer(testInfo.outputPath("server.db"));
      await use(server.address);
      await server.stop();
    },
  });

  test("a win is counted, sent after signing in, checked and ranked", async ({
    game,
    page,
    address,
    errors,
  }) => {
    const refused: string[] = [];
    page.on("response", (response) => response.status() >= 400 && refused.push(response.url()));
    // A ranked game has a seed of the game's choosing, so one is saved with this seed, two turns from its end.
    const { moves, seed } = await wonGame();
    const { engine } = (await (await fetch(`${address}health`)).json()) as { engine: string };
    const tags = `[Variant "halma8"] [Seats "human easy"] [Seed "${seed}"] [Engine "${engine}"]`;
    const record = JSON.stringify(`${tags} ${moves.slice(0, -3).join(" ")}`);
    const saved = `(version: 1, saved_at: 1, record: ${record}, redo: [], ranked: true)`;
    await page.addInitScript((saved) => localStorage.setItem("halma/game-1.ron", saved), saved);
    await game.open();
    await game.press("Continue");
    await game.play(moves.at(-3) ?? "");
    await game.afterMoves(moves.length - 1);
    await game.play(moves.at(-1) ?? "");
    await game.shows("+10 points");

    await game.press("Scores");
    await game.press("Scores: Leaderboard");
    await game.shows("1 win waiting until you sign in.");
    const opened = page.context().waitForEvent("page", { timeout: 120_000 });
    await game.press("Sign in");
    const form = await opened;
    const code = await game.until(({ texts }) => texts.find((text) => /^[A-Z]{4}-[A-Z]{4}$/.test(text)));
    await expect(form.locator("body")).toContainText(code);
    await form.getByRole("link", { name: "Create an account" }).click();
    await form.getByLabel("Name", { exact: true }).fill(NAME);
    await form.getByLabel("Password", { exact: true }).fill("a long enough password");
    await form.getByRole("button", { name: "Create account" }).click();
    await expect(form.getByRole("heading", { name: "You are signed in" })).toBeVisible();

    await page.bringToFront();
    await game.shows(`Signed in as ${NAME}`);
    await game.shows(`Beat Easy in ${(moves.length + 1) / 2} moves`);
    await form.goto(`${address}leaderboard`);
    await expect(form.getByRole("row").filter({ hasText: NAME })).toContainText("10");

    // RFC 8628 answers each poll with a 400 until the player has signed in, and Chromium logs those.
    expect(refused.filter((url) => !url.endsWith("/token"))).toEqual([]);
    expect(errors.splice(0)).toHaveLength(refused.length);
  });
});
