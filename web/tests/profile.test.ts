import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Career, NewTable, OpenedFile, Player, Table } from "../src/api/generated";
import { downloadedBy, move } from "./study/support";
import { MOUSE } from "./support/checkers";
import { button, expectAccessible, expectText, tableId } from "./support/checks";
import { Proxy } from "./support/proxy";
import { PHONE, Site, SMALL_PHONE } from "./support/site";
import { Someone } from "./support/someone";

const site = Site.forThisFile();

const FORMULA = '=1+1,"<i>x</i>"';
const WITH_A_FRIEND: NewTable = { game: "checkers", seats: ["me", "open"], rated: true };

const rows = (page: Page): Locator => page.locator('.past-games[aria-busy="false"] li');
const expectRows = (page: Page, count: number): Promise<void> => expect.poll(() => rows(page).count()).toBe(count);
const region = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
const filter = (page: Page, name: string): Locator => page.getByRole("combobox", { name, exact: true });
const ratingOf = async (who: Someone): Promise<number> =>
  (await who.call<Player>("/api/v1/me")).ratings.checkers.rating;

/** A move each, and a resignation. */
async function play(host: Someone, guest: Someone, loser: Someone, table = WITH_A_FRIEND): Promise<string> {
  const id = await host.host(table, guest);
  await host.act(id, "11-15");
  await guest.act(id, "22-18");
  await loser.act(id, "resign");
  return id;
}

test("an empty profile leads to a rated game, whose ending gives the first rating", async () => {
  const page = await site.open("/me", SMALL_PHONE);
  await expectText(page.locator(".profile"), "can’t be compared with a federation’s or another site’s");
  await expectAccessible(page, "an empty profile");
  await page.getByRole("link", { name: "Play rated Checkers" }).tap();
  await button(page, /^Start/).tap();
  await tableId(page);
  await button(page, "Table menu").tap();
  await button(page.getByRole("dialog"), "Resign").tap();
  await button(page.getByRole("dialog").last(), "Resign").tap();

  const change = page.getByRole("link", { name: /^Your rating: \d+ \(−\d+\)$/ });
  const rating = await change.locator("strong").innerText();
  await expectAccessible(page, "a rated game's ending");
  await change.tap();
  await expectText(page.locator(".profile-games"), `Checkers ${rating} Provisional 0 won, 0 drawn, 1 lost`);
  await expectText(page.locator("figcaption"), `From 1500 to ${rating} in 1 rated game.`);
  await expectText(
    region(page, "Against the computer"),
    /Casual \(\d+\) 0 won, 0 drawn, 1 lostLevel 4 \(\d+\) Not played yet/,
  );
  const levels = region(page, "Against the computer").getByRole("listitem");
  expect(await levels.count()).toBe(2);
  await button(page, "Show all 10 levels").tap();
  await expect.poll(() => levels.count()).toBe(10);
  await page.getByRole("radio", { name: /Risk Unrated/ }).tap();
  await expectText(region(page, "Risk rating"), "no rating yet");
});

test("a record is graphed, filtered, paged and exported, and a name stays text", async () => {
  const proxy = await Proxy.before(site.server.url);
  const page = await site.device({ ...PHONE, baseURL: proxy.url });
  const [ana, bo] = [await Someone.on(page, "Ana"), await Someone.on(await site.device(), FORMULA)];
  for (let game = 0; game < 21; game++) await play(ana, bo, game % 3 === 0 ? ana : bo);
  await ana.act(await ana.host({ game: "checkers", seats: ["me", "bot:club"] }), "resign");
  const risk = await ana.host({ game: "risk", seats: ["me", "bot:casual", "bot:casual"], rated: true });
  await ana.act(risk, "resign");
  await expect.poll(async () => (await ana.call<Table>(`/api/v1/tables/${risk}`)).status).toBe("over");
  const rating = await ratingOf(ana);

  proxy.fate = ({ path, repeats }) => (path.startsWith("/page/me/") && repeats === 0 ? "answer lost" : "passes");
  await page.goto("/me");
  await expectRows(page, 20);
  await expectText(page.locator("figcaption"), `From 1500 to ${rating} in 21 rated games.`);
  const slider = page.getByRole("slider", { name: "Rating after each game" });
  expect(await slider.getAttribute("aria-valuetext")).toMatch(
    new RegExp(`^Game 21 of 21, .*: ${rating} \\(\\+\\d+\\)`),
  );
  await slider.press("Home");
  await slider.press("ArrowRight");
  await expectText(page.locator(".rating-reading"), /^Game 1 of 21, .*\(−\d+\)$/);
  await expectText(region(page, "Against people"), `${FORMULA} 14 won, 0 drawn, 7 lost`);
  await expectText(rows(page).first(), /Risk with 2 computers \(Casual\).*3rd of 3/);
  expect(await page.locator(".profile i").count()).toBe(0);
  await expectAccessible(page, "a profile");

  await button(page, "Older").tap();
  await expectRows(page, 3);
  await page.reload();
  await expectRows(page, 3);
  await button(page, "Latest").tap();
  await expectRows(page, 20);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Risk records (ZIP)").tap()]);
  const files = Object.entries(unzipSync(await readFile(await download.path())));
  const record = await (await fetch(`${site.server.url}/api/v1/tables/${risk}/record`)).text();
  expect(files.map(([name, bytes]) => [name.includes(risk), strFromU8(bytes)])).toEqual([[true, record]]);
  expect((await downloadedBy(button(page, "The list (CSV)"))).trim().split("\r\n")).toHaveLength(24);

  await filter(page, "Rated").selectOption("Not rated");
  await expectRows(page, 1);
  await expectText(rows(page), /the computer \(Club\).*Lost Not rated/);
  await filter(page, "Game").selectOption("Risk");
  await button(page, "Show all games").tap();
  await button(region(page, "Against people"), /14 won/).tap();
  await filter(page, "Result").selectOption("Lost");
  await expectRows(page, 7);
  expect(new URL(page.url()).search).toBe(`?game=checkers&fate=loss&opponent=${bo.id}`);

  await rows(page)
    .first()
    .getByRole("link", { name: /^Review/ })
    .tap();
  await page.locator(".study").waitFor();
  await page.goBack();
  await expectRows(page, 7);
  const [, ...lines] = (await downloadedBy(button(page, "The list (CSV)"))).trim().split("\r\n");
  expect(lines).toEqual(
    Array(7).fill(expect.stringContaining(`,black,"'=1+1,""<i>x</i>""",loss,2,2,resignation,yes,`)),
  );
  const pdn = await downloadedBy(button(page, "Checkers games (PDN)"));
  const post = async (route: string, body: string): Promise<unknown> =>
    (await fetch(`${site.server.url}/page/library/${route}`, { method: "POST", body })).json();
  const { collection } = (await post("files", pdn)) as OpenedFile;
  await expect
    .poll(() => post(`collections/${collection?.id ?? ""}/search`, "{}"))
    .toMatchObject({
      found: { games: Array(7).fill({ black: "Ana", white: FORMULA, result: "0-1", plies: 2 }) as unknown[] },
    });

  await button(page, `Challenge ${FORMULA}`).dblclick();
  const table = await site.server.call<Table>(`/tables/${await tableId(page)}`);
  expect(table.rated).toBe(true);
  expect(table.seats.map(({ player }) => player).sort()).toEqual([ana.id, bo.id].sort());
  await page.goto("/me?game=chess&rated=7&opponent=nobody");
  await expectText(region(page, "Past games"), "No game fits these filters");
});

test("a review gives the profile its own player's accuracy, which an edited line doesn't change", async () => {
  const page = await site.device();
  const [ana, bo] = [await Someone.on(page, "Ana"), await Someone.on(await site.device(), "Bo")];
  const id = await ana.host({ game: "checkers", seats: ["me", "open"], options: { fen: "B:WK14:BK6" } }, bo);
  await ana.act(id, "6-10");
  await bo.act(id);
  const accuracies = async (who: Someone): Promise<number[]> =>
    (await who.call<Career>("/page/me/career/checkers")).accuracies;

  await page.goto(`/review/${id}`);
  await expectText(page.getByRole("group", { name: "Black’s errors" }), "You11% accuracy");
  await expect.poll(() => accuracies(ana)).toEqual([11]);
  expect(await accuracies(bo)).toEqual([]);

  await button(page, "First position").click();
  await move(page, MOUSE, 6, 1);
  await button(page, "Make main line").click();
  const compared = page.waitForResponse(`**/tables/${id}`);
  await button(page, "Review this game").click();
  await expectText(page.getByRole("group", { name: "Black’s errors" }), "You100% accuracy");
  await compared;
  await page.goto("/me");
  await expectText(region(page, "Accuracy"), "11% in your last reviewed game.");
  await expectText(rows(page), "11% accuracy");
});
