import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IS_SITE } from "../../pocket/place";
import { Button } from "../../ui/Button";
import { useLoaded } from "../../ui/useLoaded";
import { useTask } from "../../ui/useTask";
import { trainingApi } from "../api";

const PIECES = 6;
const LOOK_MS = 1_000;

/** What tables the server has, and for whoever sits at it the way to build the rest. */
export function TablesCard({ onBuilt }: { onBuilt: () => void }): JSX.Element | null {
  const { value, problem, retry } = useLoaded(trainingApi.tables, "");
  const [busy, run] = useTask();
  const wasBuilding = useRef(false);
  useEffect(() => {
    if (!value) return;
    if (wasBuilding.current && value.progress === null) onBuilt();
    wasBuilding.current = value.progress !== null;
    const timer = wasBuilding.current ? setTimeout(retry, LOOK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [value]);
  if (!value) return problem ? <p class="problem">{problem}</p> : null;
  const build = async (): Promise<void> => {
    await trainingApi.buildTables(PIECES);
    wasBuilding.current = true;
    retry();
  };
  return (
    <section class="card stack tables" aria-label="Endgame tables">
      <h2>Endgame tables</h2>
      {value.pieces >= PIECES ? (
        <p>This server knows the result of every position with up to six pieces.</p>
      ) : value.progress !== null ? (
        <>
          <label>
            Building: {value.progress}%
            <progress max={100} value={value.progress} />
          </label>
          <p class="muted small">You can play meanwhile. If the program stops, the next build goes on from there.</p>
        </>
      ) : (
        <>
          <p>
            With the 6-piece tables, the computer plays and judges every ending of up to six pieces perfectly.{" "}
            {value.may_build
              ? "They take 2.6 GB of disk, 1.1 GB of memory while they are built, and a few minutes."
              : IS_SITE
                ? "Only the Crownfield program, on a computer, can build them."
                : "Only this server’s host can build them."}
          </p>
          {value.problem && (
            <p class="problem" role="alert">
              The build stopped: {value.problem}
            </p>
          )}
          {value.may_build && (
            <Button kind="primary" disabled={busy} onClick={() => run(build)}>
              Build the 6-piece tables
            </Button>
          )}
        </>
      )}
    </section>
  );
}
