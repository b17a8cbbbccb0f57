import type { JSX } from "preact";
import type { Atlas } from "../atlas";
import { Arrow, type Thrust } from "../board/Arrow";
import { continentColour } from "../board/drawing";
import { Garrison, type Holding } from "../board/Garrison";
import { Lanes, Sea } from "../board/Sea";
import { liveryOf } from "../../ui/Emblem";
import "../board/board.css";

interface DiagramProps {
  atlas?: Atlas;
  /** The part of the map to show: left, top, width, height. */
  crop: string;
  holdings: Partial<Record<string, Holding>>;
  arrow?: Thrust;
  caption: string;
}

/** A still corner of the board. Until the map has come, its caption stands alone. */
export function Diagram({ atlas, crop, holdings, arrow, caption }: DiagramProps): JSX.Element {
  const drawing = atlas?.drawing;
  return (
    <figure>
      {drawing && (
        <svg class="board-still diagram" viewBox={crop} aria-hidden="true">
          <Sea drawing={drawing} />
          {drawing.regions.map(({ id, outline, continent }) => (
            <path
              key={id}
              class={holdings[id] ? "land land-held" : "land land-faded"}
              style={{ "--fill": holdings[id] ? liveryOf(holdings[id].colour).fill : continentColour(continent) }}
              d={outline}
            />
          ))}
          <Lanes drawing={drawing} />
          {arrow && <Arrow drawing={drawing} {...arrow} />}
          {drawing.regions.map(
            (region) =>
              holdings[region.id] && <Garrison key={region.id} region={region} holding={holdings[region.id]} />,
          )}
        </svg>
      )}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
