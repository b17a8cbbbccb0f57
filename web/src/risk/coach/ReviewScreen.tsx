import type { JSX } from "preact";
import { PastGameScreen } from "../replay/PastGameScreen";
import { Review } from "./Review";

/** The review of a table or of a saved record, once its game is over. */
export function ReviewScreen({ id }: { id?: string }): JSX.Element {
  return (
    <PastGameScreen
      look="review"
      id={id}
      show={(game) =>
        game.replay.outcome ? (
          <Review {...game} />
        ) : (
          <div class="setback review-refusal">
            <h1>This game isn't over</h1>
            <p>The review sees every card, so it opens only for a finished game.</p>
          </div>
        )
      }
    />
  );
}
