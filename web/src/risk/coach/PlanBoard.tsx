import type { JSX } from "preact";
import { classes } from "../../ui/Button";
import type { Atlas } from "../atlas";
import { Arrow, curvesOf, type Thrust } from "../board/Arrow";
import { Board } from "../board/Board";
import { distance, type Drawing, type Point } from "../board/drawing";
import type { Viewpoint } from "../board/viewpoint";
import type { Cast } from "../cast";
import type { Scene } from "../story/scene";
import { describer, holdingsOf } from "../table/marks";
import { type Leg, legsOf, placedBy, type Plan } from "./plan";

interface PlanBoardProps {
  scene: Scene;
  plan?: Plan;
  /** The index of the leg to look at closely. */
  leg?: number;
  atlas: Atlas;
  cast: Cast;
  viewpoint: Viewpoint;
}

export function kindOf({ armies, result }: Leg): Thrust["kind"] {
  return armies !== undefined ? "move" : result ? "attack" : "hint";
}

/** The board as a turn began, with that turn's placings and numbered arrows. */
export function PlanBoard({ scene, plan, leg, atlas, cast, viewpoint }: PlanBoardProps): JSX.Element {
  const { drawing } = atlas;
  const legs = plan ? legsOf(plan) : [];
  const placed = plan ? placedBy(plan) : new Map<string, number>();
  const holdings = holdingsOf(scene, cast);
  for (const [id, staged] of placed) if (holdings[id]) holdings[id] = { ...holdings[id], staged };

  const chosen = legs[leg ?? -1];
  const ends = (chosen ? [chosen] : legs).flatMap(({ from, to }) => [from, to]);
  const layer = (draw: (leg: Leg, index: number) => JSX.Element): JSX.Element[] =>
    legs.map((each, index) => (
      <g key={index} class={classes("leg", chosen && each !== chosen && "leg-faded")}>
        {draw(each, index)}
      </g>
    ));
  return (
    <Board
      drawing={drawing}
      holdings={holdings}
      marks={{ noted: chosen ? ends : [] }}
      focus={{ must: chosen ? ends : [...placed.keys(), ...ends], close: true, all: !plan }}
      viewpoint={viewpoint}
      describe={describer(scene, atlas, cast)}
      layers={{
        below: layer((each) => <Arrow drawing={drawing} from={each.from} to={each.to} kind={kindOf(each)} />),
        above: layer((each, index) => <Numeral drawing={drawing} legs={legs} leg={each} number={index + 1} />),
      }}
    />
  );
}

const SPACING = 15;
/** A number would hide an arrow shorter than this, so it stands above it, clear of the armies to be placed. */
const SHORT = 48;

function besideOf(start: Point, end: Point): Point {
  const reach = ((end[0] < start[0] ? 1 : -1) * 11) / (distance(start, end) || 1);
  return [(start[1] - end[1]) * reach, (end[0] - start[0]) * reach];
}

function Numeral({
  drawing,
  legs,
  leg,
  number,
}: {
  drawing: Drawing;
  legs: Leg[];
  leg: Leg;
  number: number;
}): JSX.Element {
  // A border that is crossed twice has its numbers side by side.
  const crosses = ({ from, to }: Leg): boolean => [from, to].every((id) => id === leg.from || id === leg.to);
  const earlier = legs.slice(0, number - 1).filter(crosses).length;
  return (
    <>
      {curvesOf(leg, drawing).map(([start, control, end], i) => {
        const middle = ([0, 1] as const).map((axis) => (start[axis] + 2 * control[axis] + end[axis]) / 4);
        const [dx, dy] = distance(start, end) < SHORT ? besideOf(start, end) : [0, 0];
        return (
          <g key={i} transform={`translate(${middle.join(" ")})`}>
            <g class={`mark leg-number leg-${kindOf(leg)}`}>
              <circle cx={dx + earlier * SPACING} cy={dy} r="7.5" />
              <text x={dx + earlier * SPACING} y={dy + 3.6}>
                {number}
              </text>
            </g>
          </g>
        );
      })}
    </>
  );
}
