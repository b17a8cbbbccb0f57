import type { Created, TryAgain } from "../../api/generated";
import { randomHex } from "../../api/http";
import { playerToken } from "../../player/enrol";
import { post } from "../../session/outbox";
import { enterNewTable } from "../../session/seating";
import { navigate } from "../../ui/router";

/**
 * Goes to a new table that begins with one turn of a finished game, counted from 0. A record holds no picture of its
 * map, so name the `table` that it came from, if there is one.
 */
export async function tryAgain(record: string, turn: number, table?: string): Promise<void> {
  const make = async (): Promise<string> => {
    const body = { record, turn, table, key: randomHex() } satisfies TryAgain;
    const letter = {
      table: "",
      game: "risk",
      path: "/page/try-again",
      body,
      brings: "table",
      local: "offline",
    } as const;
    // A record ends with its seed, which tells it from any other.
    const subject = `try again ${turn} ${record.trimEnd().slice(-64)}`;
    return (await post<Created>({ ...letter, token: await playerToken() }, subject)).id;
  };
  navigate(await enterNewTable(make));
}
