import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { liveryOf } from "../../ui/Emblem";
import { useSteps } from "../../ui/useSteps";
import { Garrison } from "./Garrison";
import { drawWorld } from "./world";
import "./board.css";

/** A game under way, down the map's list: each letter is a colour's first. */
const OWNERS = "bbbbbbbbyyyyybrrrrrryyyyyyrggggggggrgggggg";
const COLOURS = ["red", "blue", "green", "yellow"];

/** The world board as a decoration. It fills its box, cropped if need be. */
export function WorldArt({ class: name = "" }: { class?: string }): JSX.Element {
  const { width, height, regions } = useMemo(() => drawWorld({ territories: [], continents: [] }), []);
  const step = useSteps(2);
  const colourOf = (i: number): string => COLOURS.find((colour) => colour[0] === OWNERS[i]) ?? "red";
  return (
    <svg
      class={`board-still ${name}`}
      style={{ "--mark": 2.2 }}
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {step >= 1 && <path class="shallows" d={regions.map(({ outline }) => outline).join("")} />}
      {step >= 1 &&
        regions.map(({ id, outline }, i) => (
          <path key={id} class="land land-held" d={outline} style={{ "--fill": liveryOf(colourOf(i)).fill }} />
        ))}
      {regions.map(
        (region, i) =>
          step >= 2 &&
          i % 3 === 2 && (
            <Garrison
              key={region.id}
              region={{ ...region, name: "" }}
              holding={{ colour: colourOf(i), armies: 2 + ((i * 7) % 13) }}
            />
          ),
      )}
    </svg>
  );
}
