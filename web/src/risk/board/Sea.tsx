import type { JSX } from "preact";
import { continentColour, type Drawing, type Lane, type Point } from "./drawing";

const GRID = 140;

/** Everything beneath the land, which no move changes. */
export function Sea({ drawing }: { drawing: Drawing }): JSX.Element {
  const { width, height, continents, picture, seas, compass } = drawing;
  const coast = continents.map(({ outline }) => coarsened(outline)).join("");
  return (
    <>
      {picture ? (
        <>
          <image href={picture} width={width} height={height} preserveAspectRatio="none" />
          <path class="bleach" d={continents.map(({ outline }) => outline).join("")} />
        </>
      ) : (
        <>
          <path class="graticule" d={graticule(Math.max(width, height))} />
          <path class="waterline" d={coast} />
          <path class="shallows" d={coast} />
          {continents.map(({ outline }, i) => (
            <path key={i} class="shore" d={outline} style={{ "--continent": continentColour(i) }} />
          ))}
        </>
      )}
      {seas?.map(([name, [x, y]]) => (
        <text key={name} class="sea-name" y={y}>
          {name.split(" ").map((word, line) => (
            <tspan key={line} x={x} dy={line * 22}>
              {word}
            </tspan>
          ))}
        </text>
      ))}
      {compass && <Compass at={compass} />}
    </>
  );
}

/** The sea lanes, which lie over the land so that none is ever hidden. */
export function Lanes({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <>
      {drawing.lanes.map((lane) => (
        <SeaLane key={lane.between.join(" ")} lane={lane} drawing={drawing} />
      ))}
    </>
  );
}

/** Keeps every fourth corner. A wide stroke looks the same, and is far quicker to paint. */
function coarsened(outline: string): string {
  return outline.replace(/(?:L[^LZ]+){3}(L[^LZ]+)/g, "$1");
}

/** Ruled far past the board, so the sea fills a window of any shape. */
function graticule(size: number): string {
  let lines = "";
  for (let at = -size; at < 2 * size; at += GRID) lines += `M${at} ${-size}V${2 * size}M${-size} ${at}H${2 * size}`;
  return lines;
}

export function curvePath([start, control, end]: readonly [Point, Point, Point]): string {
  return `M${start.join(" ")}Q${control.join(" ")} ${end.join(" ")}`;
}

/** The SVG transform that stands a shape at `to`, pointing away from `from`. */
export function pointing(from: Point, to: Point): string {
  return `translate(${to.join(" ")}) rotate(${(Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI})`;
}

function SeaLane({ lane, drawing }: { lane: Lane; drawing: Drawing }): JSX.Element {
  const wraps = lane.curves.length > 1;
  return (
    <>
      {lane.curves.map((curve, i) => {
        const [, control, end] = curve;
        const west = end[0] < drawing.width / 2;
        const beyond = drawing.regions.find(({ id }) => id === lane.between[1 - i])?.name;
        return (
          <g key={i}>
            <path class={lane.oneWay ? "lane lane-one-way" : "lane"} d={curvePath(curve)} />
            {lane.oneWay && <path class="lane-head" d="M2 0-16 8v-16z" transform={pointing(control, end)} />}
            {wraps && (
              <text class="lane-name" x={end[0] + (west ? 8 : -8)} y={end[1] - 62} text-anchor={west ? "start" : "end"}>
                {west ? `‹ ${beyond}` : `${beyond} ›`}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}

function Compass({ at }: { at: Point }): JSX.Element {
  return (
    <g class="compass" transform={`translate(${at.join(" ")})`}>
      <circle r="44" />
      <circle r="39" stroke-width="4" stroke-dasharray="1 6.66" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.6 : 1})`}>
          <path d="M0 0-9-9 0-60z" class="compass-light" />
          <path d="M0 0 9-9 0-60z" class="compass-dark" />
        </g>
      ))}
      <text y="-67">N</text>
    </g>
  );
}
