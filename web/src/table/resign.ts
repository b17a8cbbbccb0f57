import type { Table } from "../api/generated";
import type { Session } from "../session/session";
import { confirm } from "../ui/Dialog";

/** Resigns for the seat in view, after asking. */
export async function resign<T extends Table>(session: Session<T>): Promise<void> {
  const { seat, clock, game_clock, rated, venue, challenge } = session.table.peek();
  if (seat === null) return;
  const orElse =
    clock || game_clock
      ? "If you just leave, your clock runs on."
      : `To stop for now, just leave: the game is saved and waits at home${venue?.fixture ? " while its round lasts" : ""}.`;
  const price = challenge ? "scores nothing" : `counts as a loss${rated ? ", in your rating too" : ""}`;
  const sure = await confirm({
    title: session.isYou(seat) ? "Resign this game?" : `Resign for ${session.nameOf(seat)}?`,
    text: `Resigning ${price}. ${orElse}`,
    yes: "Resign",
    danger: true,
  });
  if (sure) await session.act("resign", seat);
}
