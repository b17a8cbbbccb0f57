import type { JSX } from "preact";
import { count, listed } from "../../ui/words";
import type { Atlas } from "../atlas";
import { type Leg, legsOf, placedBy, type Plan } from "./plan";
import { kindOf } from "./PlanBoard";

interface StepsProps {
  plan: Plan;
  atlas: Atlas;
  chosen?: number;
  onChoose: (leg?: number) => void;
}

function legInWords({ from, to, armies, result }: Leg, atlas: Atlas): string {
  const [source, target] = [atlas.name(from), atlas.name(to)];
  if (armies !== undefined) return `Move ${armies} from ${source} to ${target}`;
  const outcome =
    result && `: ${result.taken ? "taken" : "not taken"}${result.lost > 0 ? `, ${result.lost} lost` : ""}`;
  return `Attack ${target} from ${source}${outcome ?? ""}`;
}

/** A turn in words, numbered as its arrows are. Choosing a step takes the map to it. */
export function Steps({ plan, atlas, chosen, onChoose }: StepsProps): JSX.Element {
  const placings = [...placedBy(plan)].map(([id, armies]) => `${armies} on ${atlas.name(id)}`);
  const opening = [
    plan.sets > 0 && `Trade ${plan.sets === 1 ? "a set" : count(plan.sets, "set")}.`,
    placings.length > 0 && `Place ${listed(placings)}.`,
    plan.attacks.length === 0 && "No attack.",
  ];
  return (
    <div class="plan-steps small">
      <p>{opening.filter(Boolean).join(" ")}</p>
      <ol class="plain-list">
        {legsOf(plan).map((leg, index) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={index === chosen}
              onClick={() => onChoose(index === chosen ? undefined : index)}
            >
              <b class={`leg-${kindOf(leg)}`}>{index + 1}</b> {legInWords(leg, atlas)}
            </button>
          </li>
        ))}
      </ol>
      {plan.attacks.some(({ result }) => !result) && <p class="muted">Each attack follows if the dice allow.</p>}
    </div>
  );
}
