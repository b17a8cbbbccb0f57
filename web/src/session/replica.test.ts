import { afterEach, expect, test, vi } from "vitest";
import { api } from "../api/client";
import type { Table } from "../api/generated";
import { Playback } from "./playback";
import { Replica } from "./replica";

const tableAt = (version: number): Table =>
  ({ id: "t", version, seat: null, seats: [], waiting_for: [], events: [{ version }] }) as unknown as Table;

afterEach(() => void vi.restoreAllMocks());

test("a version is reached when the socket brings it, though the read that was begun for it is unanswered", async () => {
  vi.spyOn(api, "read").mockReturnValue(new Promise(() => undefined));
  const replica = new Replica(new Playback(tableAt(1)), new Map());
  const reached = vi.fn();
  void replica.reach(3).then(reached);
  for (const version of [2, 3]) {
    await new Promise((resolve) => setTimeout(resolve));
    expect(reached).not.toHaveBeenCalled();
    await replica.receive(tableAt(version));
  }
  await vi.waitFor(() => expect(reached).toHaveBeenCalled());
});
