import type { Table } from "./generated";

const GATHERING_MS = 60;

/**
 * Passes a table on at once, but joins any that follow hard on it into one. Computers can act hundreds of times
 * in a second, which a phone would take far longer to draw one by one.
 */
export function joiningBursts(receive: (table: Table) => void): (table: Table) => void {
  let gathering = false;
  let held: Table | null = null;
  const pass = (table: Table): void => {
    gathering = true;
    held = null;
    setTimeout(() => {
      gathering = false;
      if (held) pass(held);
    }, GATHERING_MS);
    receive(table);
  };
  return (table) => {
    if (gathering) held = { ...table, events: [...(held?.events ?? []), ...(table.events ?? [])] };
    else pass(table);
  };
}
