import { clubPath, tablePath } from "../api/client";
import type * as Wire from "../api/generated";
import { AS_PLAYER, type Call, randomHex } from "../api/http";
import { post } from "./outbox";

type Nothing = Record<string, never>;

/** The body of each request that changes a table and answers with it. */
export interface Commands {
  actions: Wire.Act;
  batch: Wire.Batch;
  votes: Wire.Ballot;
  redo: Wire.Redo;
  chat: Wire.Chat;
  pause: Wire.Pause;
  profile: Wire.Profile;
  rematch: Wire.Rematch;
  start: Nothing;
  accept: Nothing;
  nudge: Nothing;
  leave: Nothing;
  "finish-setup": Nothing;
  [seat: `seats/${number}`]: Wire.SeatChange;
}

type Place = Pick<Wire.Table, "id" | "game">;

/** Every letter has a key. Routes that know a repeat by its version, or can do no harm twice, pass over it. */
function letter({ id, game }: Place, route: string, body: object, token?: string): Parameters<typeof post>[0] {
  return { table: id, game, path: `${tablePath(id)}/${route}`, token, body: { ...body, key: randomHex() } };
}

/** Every request that changes a table. Each goes through the outbox. */
export const send = {
  create: (wanted: Wire.NewTable, token?: string, local?: Call["local"]): Promise<Wire.Created> =>
    post(
      {
        table: "",
        game: wanted.game,
        path: "/tables",
        token,
        local,
        body: { ...wanted, key: randomHex() },
        brings: "table",
      },
      `create ${JSON.stringify(wanted)}`,
    ),
  join: (at: Place, join: Wire.Join, token?: string): Promise<Wire.Seated> =>
    post({ ...letter(at, "join", join, token), brings: "seat" }, `join ${at.id}`),
  sit: ({ id, game }: Place, club: string): Promise<Wire.Sat> =>
    post({ table: id, game, path: `${clubPath(club)}${tablePath(id)}/sit`, token: AS_PLAYER, body: {} }, `sit ${id}`),
  claim: (at: Place, code: string, token?: string): Promise<Wire.Seated> =>
    post({ ...letter(at, "claim", { code }, token), brings: "seat" }, `claim ${code}`),
  contribute: (at: Place, token: string): Promise<Wire.Table> =>
    post(
      { ...letter(at, "contribute", { randomness: randomHex(32) }, token), brings: "randomness" },
      `contribute ${at.id} ${token}`,
    ),
  link: (at: Place, token: string | undefined, seat: number): Promise<Wire.SeatLink> =>
    post(letter(at, `seats/${seat}/link`, {}, token)),
  command: <Name extends keyof Commands>(
    at: Place,
    token: string | undefined,
    name: Name,
    body: Commands[Name],
  ): Promise<Wire.Table> => post(letter(at, name, body, token)),
};
