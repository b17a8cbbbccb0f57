import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { armies } from "../cast";
import { CardFace } from "../pieces/CardFace";
import { termsOf } from "../story/chronicle";
import type { Play } from "../table/play";
import { frontFirst } from "./advice";
import { bestSet, tradeLabel } from "./Hand";
import { Act, Amount, Panel, Targets } from "./parts";

export function Reinforce({ play }: { play: Play }): JSX.Element {
  const { session, atlas, orders, table } = play;
  const { view } = table;
  const { staging } = orders;
  if (view.must_trade) return <ForcedTrade play={play} />;

  const left = staging.sending ? 0 : view.to_place - staging.total;
  const ids = frontFirst(orders.choices.value.next("place"), view, atlas);
  const selected = staging.canUndo ? orders.selection.value.from : undefined;
  const ready = session.canAct.value && !staging.sending;
  const say =
    left > 0 ? `Place ${armies(left)}: pick your territories, a tap for each army.` : "All placed. Confirm to go on.";
  return (
    <Panel
      play={play}
      say={play.addressed(say)}
      actions={
        <>
          <Button class="orders-minor" icon="undo" disabled={!ready || !staging.canUndo} onClick={() => staging.undo()}>
            Undo
          </Button>
          <Button
            kind={left > 0 ? "plain" : "primary"}
            disabled={!ready || (left > 0 && !selected)}
            onClick={() =>
              left > 0 && selected ? staging.put(selected, staging.on(selected) + left) : orders.confirmPlacements()
            }
          >
            {left > 0 && selected ? `${left} more on ${atlas.name(selected)}` : "Confirm"}
          </Button>
        </>
      }
    >
      <Sum play={play} />
      {!selected && <SuggestedTrade play={play} />}
      <Targets play={play} label="Place on" ids={ids} />
      {selected && view.to_place > 5 && !staging.sending && (
        <div class="orders-pinned">
          <Amount
            label={`On ${atlas.name(selected)}`}
            value={staging.on(selected)}
            min={0}
            max={staging.on(selected) + left}
            onChange={(value, dragging) => staging.put(selected, value, dragging)}
          />
        </div>
      )}
    </Panel>
  );
}

function Sum({ play: { atlas, table } }: { play: Play }): JSX.Element | null {
  const sum = table.view.reinforcements;
  if (!sum) return null;
  const terms = termsOf(sum, atlas);
  const raised = sum.for_territories * 3 > sum.territories_held;
  return (
    <p class="sum">
      {terms.map(([amount, source], i) => (
        <span key={source}>
          {i > 0 && "+ "}
          <b>{amount}</b> for {source} {i === 0 && raised && "(the minimum) "}
        </span>
      ))}
      {terms.length > 1 && (
        <span>
          = <b>{terms.reduce((sum, [amount]) => sum + amount, 0)}</b>
        </span>
      )}
    </p>
  );
}

function SuggestedTrade({ play }: { play: Play }): JSX.Element | null {
  const { view } = play.table;
  if (play.shared || !view.best_trade || !play.orders.choices.value.find("trade")) return null;
  return (
    <Act play={play} action={view.best_trade} primary={view.must_trade}>
      <span class="card-row">
        {bestSet(view).flatMap((i) => view.hand.slice(i, i + 1).map((card) => <CardFace key={i} card={card} />))}
      </span>
      {tradeLabel(view)}
    </Act>
  );
}

function ForcedTrade({ play }: { play: Play }): JSX.Element {
  return (
    <Panel
      play={play}
      say={play.addressed(`You hold ${play.table.view.hand.length} cards, so you must trade a set.`)}
      actions={
        <Button kind={play.shared ? "primary" : "plain"} icon="cards" onClick={() => play.open("cards")}>
          Choose the cards
        </Button>
      }
    >
      <Sum play={play} />
      <SuggestedTrade play={play} />
    </Panel>
  );
}
