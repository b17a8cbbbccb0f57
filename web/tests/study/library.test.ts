import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { FINGER, MOUSE } from "../support/checkers";
import { button, expectAccessible, expectText } from "../support/checks";
import { secondDevice } from "../support/players";
import { Proxy } from "../support/proxy";
import { DESKTOP, PHONE, Site, SMALL_PHONE } from "../support/site";
import { followHints, play, words } from "../training/support";
import { current, note, paste, tree } from "./support";

const site = Site.forThisFile();

const GAMES = `[Black "Ann"] [White "Bo"] 11-15 23-19 9-13 22-18 1-0
[Black "Cy"] [White "Di"] 9-13 23-19 11-15 22-18 15x22 1/2-1/2
[Black "Ed"] [White "Flo"] 11-15 22-18 0-1`;

const PROBLEMS = `[Event "A slip"] [FEN "W:W32,27,24,22:B20,15,10,7"] 27-23 {The first of two.} 20x27 23-18 0-1
[Event "The move"] [FEN "B:WK29:BK3"] 1-0`;

async function add(page: Page, name: string, pdn: string): Promise<void> {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(pdn) });
  await page.getByRole("list", { name: "Games" }).waitFor();
}

async function saved(page: Page, edit: () => Promise<void>): Promise<void> {
  const isSave = (url: string, method: string): boolean => /\/studies\/(?!aside)/.test(url) && method === "POST";
  await Promise.all([page.waitForResponse((it) => isSave(it.url(), it.request().method()) && it.ok()), edit()]);
  await page.waitForFunction(() => !localStorage.getItem("crownfield.library.v1")?.includes('"sent":["'));
}

test("the explorer names the opening, finds transpositions, and opens a game at the position", async () => {
  const page = await site.open("/library", SMALL_PHONE);
  await add(page, "club.pdn", GAMES);
  await expectAccessible(page, "a collection");
  await button(page, "Explore").tap();
  await button(page, "11-15 2 played: Black won 1, 0 drawn, White won 1").tap();
  await button(page, /^23-19 1 played/).tap();
  await button(page, /^9-13 1 played/).tap();
  await button(page, "22-18 2 played: Black won 1, 1 drawn, White won 0").waitFor();
  await expectText(page.locator(".explorer-theory"), "Will o' the WispBallot 127");
  await expectAccessible(page, "the explorer");
  await page.getByRole("link", { name: /^Cy – Di/ }).tap();
  await expectText(current(page), "2. 11-15");

  await page.goto("/library");
  await page.getByRole("link", { name: "club.pdn 3 games" }).waitFor();
  await page.getByText("Games that you add moves or notes to are kept here.").waitFor();
  await expectAccessible(page, "the library");
});

test("a file of problems gives nothing away, and keeps count of those solved", async () => {
  const page = await site.open("/library", PHONE);
  await add(page, "problems.pdn", PROBLEMS);
  expect(await page.getByRole("list", { name: "Games" }).innerText()).not.toMatch(/won|Drawn/);
  await page.getByRole("link", { name: /^A slip/ }).tap();
  await expectText(words(page), "White to play and win");
  expect(await page.locator(".arrows g, .exercise-note").count()).toBe(0);
  await play(page, FINGER, "27-23");
  await page.getByText("The first of two.").waitFor();
  await play(page, FINGER, "23-18");
  await page.getByText("1 solved in problems.pdn").waitFor();

  await page.getByRole("link", { name: "Problems" }).tap();
  await page.getByRole("link", { name: /^A slip Solved/ }).waitFor();
  await page.getByRole("link", { name: "Solve as problems" }).tap();
  await page.getByText("2 of 2").waitFor();
  await followHints(page, FINGER);
  await page.getByRole("link", { name: "Back to the set" }).waitFor();
});

test("a study follows its player, and when two devices change it neither loses anything", async () => {
  const proxy = await Proxy.before(site.server.url);
  proxy.fate = ({ method, path, repeats }) =>
    method === "POST" && path.includes("/studies/") && repeats === 0 ? "answer lost" : "passes";
  const desk = await site.open(`${proxy.url}/study`, { ...DESKTOP, baseURL: proxy.url });
  await paste(desk, '[Black "Ann"] [White "Zoë"] 1. 11-15 23-19 1-0');
  const address = desk.url();
  await saved(desk, () => note(desk, "First."));
  const phone = await secondDevice(site, desk, { ...PHONE, baseURL: proxy.url });
  await phone.goto(address);
  await expectText(tree(phone), "First.");
  await saved(phone, () => note(phone, "Second."));
  await desk.goto(address);
  await expectText(tree(desk), "Second.");

  await desk.context().setOffline(true);
  await note(desk, "From the desk.");
  await saved(phone, () => note(phone, "From the phone."));
  await saved(desk, () => desk.context().setOffline(false));
  await desk.getByText("Both versions are in your library").first().waitFor();
  await phone.reload();
  await expectText(tree(phone), "From the desk.");
  await phone.goto(`${proxy.url}/library`);
  await phone.getByRole("link", { name: /from another device/ }).tap();
  await expectText(tree(phone), "From the phone.");
});

test("a link shows a study to anyone, whose own notes stay their own, until it is withdrawn", async () => {
  const owner = await site.open("/study");
  await paste(owner, "1. 11-15 {<b>Mine</b>} 23-19 *");
  await button(owner, "Keep and share").click();
  await owner.getByRole("textbox", { name: "Name" }).fill("Old lines");
  await owner.getByRole("switch", { name: /Share by link/ }).click();
  const link = await owner.getByRole("textbox", { name: "The link" }).inputValue();
  await expectAccessible(owner, "sharing");

  const reader = await site.open(link, PHONE);
  await expectText(reader.getByRole("heading", { level: 1 }), "Old lines");
  await expectText(tree(reader), "<b>Mine</b>");
  await saved(reader, () => note(reader, "Theirs."));
  await MOUSE.press(owner.getByRole("switch", { name: /Share by link/ }));
  await owner.getByRole("textbox", { name: "The link" }).waitFor({ state: "detached" });
  await owner.reload();
  await expectText(tree(owner), /^1\. 11-15<b>Mine<\/b> 1… 23-19$/);
  await reader.reload();
  await expectText(reader.getByRole("alert"), "no longer shared");
  await reader.goto("/library");
  await reader.getByRole("link", { name: /^Old lines/ }).tap();
  await expectText(tree(reader), "Theirs.");
});
