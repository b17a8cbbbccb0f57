import type { JSX } from "preact";
import type { RiskTable } from "../../api/client";
import { LinkButton } from "../../ui/Button";

/** The way from a finished table to its review. A game that ended in the set-up has no turn to review. */
export function ReviewLink({ table, children }: { table: RiskTable; children: string }): JSX.Element | null {
  if (!table.outcome || table.view.round === 0) return null;
  return (
    <LinkButton icon="chart" href={`/review/risk/${table.id}`}>
      {children}
    </LinkButton>
  );
}
