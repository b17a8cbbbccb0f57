import type { JSX } from "preact";
import { continentColour, type Drawing } from "./drawing";

/** The continents and their bonuses, for a map with no room to name them. */
export function Legend({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <ul class="legend plain-list" aria-label="Continents" tabIndex={0}>
      {drawing.continents.map(({ name, bonus }, i) => (
        <li key={i} style={{ "--continent": continentColour(i) }}>
          {name} <b>+{bonus}</b>
        </li>
      ))}
    </ul>
  );
}
