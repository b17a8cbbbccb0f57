import type { JSX } from "preact";
import type { RiskTable } from "../../api/client";
import type { Session } from "../../session/session";
import { count } from "../../ui/words";
import { castAt } from "../cast";
import { Standings } from "./Standings";

export function Ending({ session }: { session: Session<RiskTable> }): JSX.Element {
  const table = session.table.value;
  return (
    <>
      {table.view.round > 0 && <p class="eyebrow">After {count(table.view.round, "round")}</p>}
      <Standings table={table} cast={castAt(table, session.mySeats.value)} />
    </>
  );
}
