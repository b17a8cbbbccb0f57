import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import type * as Wire from "../../src/api/generated";
import { Host } from "../support/host";
import { Site } from "../support/site";
import { json, playComputers, pocketOf, type Reply, serverAt, type Transport } from "./support";

const SEED = process.env.CROWNFIELD_SEED ?? "both ways";
const site = Site.forThisFile(SEED);
const host = await Host.start();
afterAll(() => host.stop());

const server: Transport = (...request) => serverAt(site.server.url)(...request);

/** A device whose dice have the seed that a debug build of the server derives from its word. */
async function seededDevice(): Promise<Transport> {
  const page = await site.open(host.url);
  const pocket = pocketOf(page);
  await pocket("/page/openings");
  const seed = [...createHmac("sha256", Buffer.alloc(32)).update(SEED).digest()];
  for (const worker of page.workers())
    await worker.evaluate(`void (crypto.getRandomValues = (bytes) => bytes.set(${JSON.stringify(seed)}))`);
  return pocket;
}

/** Leaves out what tells where and when a game was played. */
function placeless({ status, text }: Reply, id: string): unknown {
  const local = ["player", "connected", "created_at", "finished_at"];
  const words = text.replaceAll(id, "ID");
  if (!words.startsWith("{")) return [status, words.replace(/^(\[Date|created) .*$/m, "")];
  return [status, JSON.parse(words, (name, value: unknown) => (local.includes(name) ? undefined : value))];
}

const QUICK = { start: "dealt", defence: "most" };
const GAMES: Record<string, Wire.NewTable> = {
  "checkers against level 2": { game: "checkers", seats: ["me", "bot:2"] },
  "checkers against club": { game: "checkers", seats: ["bot:club", "me"] },
  "checkers on one screen": { game: "checkers", seats: ["me", "me"], names: ["Ana", "<b>Bo</b>"] },
  "Risk against every level": {
    game: "risk",
    seats: ["me", "bot:beginner", "bot:casual", "bot:club", "bot:expert"],
    options: { ...QUICK, rounds: 4 },
  },
  "Risk in teams under fog": {
    game: "risk",
    seats: ["me", "bot:expert", "bot:club", "bot:casual"],
    options: { ...QUICK, teams: 2, fog: true, rounds: 2 },
  },
  "Risk for missions, choosing each defence": {
    game: "risk",
    seats: ["bot:casual", "me", "bot:club"],
    options: { start: "dealt", goal: "missions", rounds: 3 },
  },
};

test.each(Object.keys(GAMES))("%s is the same game on a server and on a device", async (name) => {
  const pocket = await seededDevice();
  const wanted = GAMES[name];
  const [there, here] = [
    await json<Wire.Created>(server("/api/v1/tables", wanted)),
    await json<Wire.Created>(pocket("/api/v1/tables", wanted)),
  ];
  const both = async (route: string, seat: number | null, body?: object): Promise<Reply> => {
    const ask = (by: Transport, { id, tokens }: Wire.Created): Promise<Reply> =>
      by(`/api/v1/tables/${id}${route}`, body, tokens[seat ?? -1] ?? undefined);
    const [expected, found] = await Promise.all([ask(server, there), ask(pocket, here)]);
    // A server's computer may have moved before the answer was written.
    if (body && expected.status === 200) expect(found.status, found.text).toBe(200);
    else expect(placeless(found, here.id), route).toEqual(placeless(expected, there.id));
    return expected;
  };
  const settled = (): Promise<Wire.Table> =>
    vi.waitFor(
      async () => {
        const table = await json<Wire.Table>(server(`/api/v1/tables/${there.id}`));
        if (table.waiting_for.some((seat) => table.seats[seat]?.kind === "bot")) throw new Error("It is thinking.");
        return table;
      },
      { timeout: 60_000, interval: 5 },
    );

  let actions = 0;
  for (let seen = 0; ; actions++) {
    const [{ to_act: seat, outcome }] = await Promise.all([settled(), playComputers(pocket, here.id)]);
    if (outcome) break;
    const { version, legal, game } = await json<Wire.Table>(both(`?since=${seen}`, seat));
    seen = version;
    if (actions === 1) {
      expect((await both("/actions", seat, { version, action: "99-98" })).status).toBeGreaterThanOrEqual(400);
      expect((await both("/actions", null, { version, action: "resign" })).status).toBeGreaterThanOrEqual(400);
    }
    const moves = (legal as string[]).filter((move) => /^\d/.test(move));
    const action =
      game === "risk" ? (await json<Wire.Hint>(both("/hint", seat))).action : moves[(7 * version) % moves.length];
    await json(both("/actions", seat, { version, action }));
  }
  expect(actions).toBeGreaterThan(10);
  for (const seat of [null, ...there.tokens.keys()]) await json(both("?since=0", seat));
  const { text: record } = await both("/record", null);
  for (const by of [server, pocket]) await json(by("/page/verify", { record }));
});

test("study, training and maps get the same answers from a device as from a server", async () => {
  const pocket = await seededDevice();
  const same = async <T>(path: string, body?: object | string): Promise<T> => {
    const [expected, found] = await Promise.all([json<T>(server(path, body)), json<T>(pocket(path, body))]);
    expect(found, path).toEqual(expected);
    return found;
  };
  const source = (path: string): string => readFileSync(join(import.meta.dirname, "../../../crates", path), "utf8");
  const day = Math.floor(Date.now() / 86_400_000);
  const line = { fen: "B:W21-32:B1-12", moves: ["11-15", "22-18", "15x22", "25x18", "12-16", "18-14"] };

  const game = await same<Wire.StudyGame>("/page/study/moves", line);
  const { pdn } = await same<Wire.StudyText>("/page/study/export", game);
  await same("/page/study/open", { pdn });
  await same("/page/library/files?name=one.pdn", pdn);
  await same("/page/study/theory", line);
  await same("/page/study/lines", { fen: line.fen, effort: 0 });
  await same("/page/study/review", { ...line, from: 5 });
  await same("/page/openings");
  await same("/page/odds?attackers=10&defenders=8");

  const { id } = await same<Wire.Daily>(`/page/training/daily?day=${day}`);
  const { exercise } = await same<Wire.PosedPuzzle>(`/page/training/puzzles/${id}`);
  const { goal, manner, prelude } = exercise;
  const attempt = { fen: prelude.at(-1)?.fen, goal, manner, seed: 1, moves: [] };
  await same("/page/training/hint", attempt);
  await same("/page/training/judge", { ...attempt, moves: [exercise.line[0]?.action] });
  await same(`/page/training?day=${day}`);
  const [drill] = await same<Wire.Drill[]>("/page/training/drills");
  await same(`/page/training/drills/${drill?.id ?? ""}`);
  await same("/page/training/ballots/1?black=false&seed=3");
  await same(`/page/challenge?day=${day}`);

  for (const { name } of await same<Wire.BuiltInMap[]>("/page/maps")) await same(`/api/v1/maps/${name}`);
  const { name } = await same<Wire.UploadedMap>("/page/maps?title=Isles", source("risk/src/map/ember-isles.map"));
  await same(`/api/v1/maps/${name}`);
  const record = source("core/src/games/risk/record/format-1.txt");
  await same("/page/replay", { record });
  const firstTurn = async (by: Transport): Promise<unknown> =>
    (await json<Wire.RiskReview>(by("/page/review", { record, from: 0 }))).reviewed[0];
  expect(await firstTurn(pocket)).toEqual(await firstTurn(server));
});
