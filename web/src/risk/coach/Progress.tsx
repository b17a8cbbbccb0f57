import type { JSX } from "preact";
import { AskAgain } from "../../ui/AskAgain";
import type { Reviewer } from "./reviewer";

/** How far the review has come, and why it has stopped if it has. Nothing once it is done. */
export function Progress({ reviewer }: { reviewer: Reviewer }): JSX.Element | null {
  const [arrived, total, problem] = [reviewer.turns.value.length, reviewer.total.value, reviewer.problem.value];
  if (reviewer.done.value) return null;
  return (
    <div class="review-stream">
      <div class="small">
        <progress aria-label="Turns reviewed" value={arrived} max={total ?? 1} />
        {total !== undefined && (
          <span class="muted">
            {arrived} of {total} turns
          </span>
        )}
      </div>
      {problem && <AskAgain problem={`The review stopped. ${problem}`} retry={() => void reviewer.run()} />}
    </div>
  );
}
