import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes, IconButton } from "../../ui/Button";
import { liveryOf } from "../../ui/Emblem";
import { useSteps } from "../../ui/useSteps";
import { Arrow, type Thrust } from "./Arrow";
import { Conquest } from "./Conquest";
import { continentColour, distance, type Drawing, type Point, type Region } from "./drawing";
import { fittingStyle } from "./fitting";
import { Garrison, type Holding, linesOf } from "./Garrison";
import { Lens } from "./lens";
import { Legend } from "./Legend";
import { Lanes, Sea } from "./Sea";
import type { Focus, Viewpoint } from "./viewpoint";
import "./board.css";

export interface Marks {
  selected?: string;
  /** What may be picked next. With a `selected` territory, the others fade. */
  targets?: readonly string[];
  /** Ringed, to draw the eye. */
  noted?: readonly string[];
  /** Where a message points. */
  pointed?: string;
  arrow?: Thrust;
  /** A territory just conquered, and where from. */
  taken?: { id: string; from: string };
  /** Armies just lost or gained, which float up from their territories. A new `key` plays them again. */
  changes?: { key: number; by: Record<string, number> };
}

interface BoardProps {
  drawing: Drawing;
  holdings: Partial<Record<string, Holding>>;
  /** The territories that fog hides. */
  fog?: readonly string[];
  marks?: Marks;
  focus?: Focus;
  viewpoint?: Viewpoint;
  /** What a screen reader says of a territory. */
  describe: (id: string) => string;
  onPick?: (id: string) => void;
  /** Drawn on the map, beneath the armies and above them. */
  layers?: { below: ComponentChildren; above: ComponentChildren };
  /** Laid over the map. */
  children?: ComponentChildren;
}

/** The map is first drawn in steps: nothing, the sea, the land, then the armies in so many batches. */
const SEA = 1;
const LAND = 2;
const BATCHES = 3;

const HEADINGS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Any map, with armies on it. It pinches, pans, follows `focus`, and is walked with the arrow keys. */
export function Board(props: BoardProps): JSX.Element {
  const { drawing, holdings, marks = {}, focus = {}, viewpoint, describe, onPick, layers, children } = props;
  const { regions } = drawing;
  const fog = new Set(props.fog);
  const element = useRef<HTMLDivElement>(null);
  const lens = useRef<Lens>(null);
  const byContinent = viewpoint?.byContinent.value ?? false;
  const whole = !!viewpoint?.whole.value || focus.all;
  const [cursor, setCursor] = useState<string>();
  const sea = useMemo(() => <Sea drawing={drawing} />, [drawing]);
  const lanes = useMemo(() => <Lanes drawing={drawing} />, [drawing]);
  const among = (ids: readonly (string | undefined)[] = []): Region[] => regions.filter(({ id }) => ids.includes(id));

  const step = useSteps(LAND + BATCHES);
  const isLaid = step >= SEA;

  useLayoutEffect(() => {
    if (element.current && isLaid)
      lens.current = new Lens(element.current, drawing, () => viewpoint && (viewpoint.whole.value = false));
    return () => lens.current?.close();
  }, [drawing, isLaid]);
  useLayoutEffect(() => {
    const anchors = (ids: readonly string[] = []): Point[] =>
      ids.flatMap((id) => among([id])).map(({ anchor }) => anchor);
    lens.current?.show(whole ? "all" : { must: anchors(focus.must), also: anchors(focus.also), close: !!focus.close });
  }, [drawing, isLaid, whole, JSON.stringify(focus)]);

  const territoryAt = ({ target }: Event): string | undefined =>
    (target as Element).closest<SVGElement>("[data-territory]")?.dataset.territory;
  const pick = (event: Event): void => {
    const id = territoryAt(event);
    if (id) onPick?.(id);
  };
  const press = (event: KeyboardEvent): void => {
    const [here] = among([territoryAt(event)]);
    const heading = HEADINGS[event.key];
    if (!here || !(heading || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!heading) return pick(event);
    const next = nearestToward(regions, here, heading);
    setCursor(next.id);
    element.current?.querySelectorAll<SVGElement>(".land")[regions.indexOf(next)]?.focus({ preventScroll: true });
    lens.current?.show({ must: [next.anchor], also: [], close: false });
  };

  const { selected, targets = [], noted, pointed, arrow, taken, changes } = marks;
  const [[fallen], [source]] = [among([taken?.id]), among([taken?.from])];
  const capitalsLast = regions.toSorted(
    (a, b) => Number(!!holdings[a.id]?.capital) - Number(!!holdings[b.id]?.capital),
  );
  const tabStop = cursor ?? selected ?? regions[0]?.id;
  const faded = (id: string): boolean =>
    !!selected && !arrow && targets.length > 0 && id !== selected && !targets.includes(id) && !byContinent;
  const land = step >= LAND && (
    <>
      {regions.map((region) => {
        const holding = byContinent ? undefined : holdings[region.id];
        return (
          <path
            key={region.id}
            class={classes(
              "land",
              holding && "land-held",
              faded(region.id) && "land-faded",
              fog.has(region.id) && !byContinent && "land-fogged",
            )}
            style={{ "--fill": holding ? liveryOf(holding.colour).fill : continentColour(region.continent) }}
            d={region.outline}
            data-territory={region.id}
            role="button"
            tabindex={region.id === tabStop ? 0 : -1}
            aria-label={describe(region.id)}
          />
        );
      })}
      <g aria-hidden="true" class="board-marks">
        {fallen && source && (
          <Conquest key={fallen.id} region={fallen} source={source} colour={holdings[source.id]?.colour} />
        )}
        <path class="divide-edge" d={drawing.divides} />
        <path class="divide" d={drawing.divides} />
        <Outlines class="outline-capital" regions={regions.filter(({ id }) => holdings[id]?.capital)} />
        <Outlines class="outline-target" regions={among(targets)} />
        <Outlines class="outline-noted" regions={among(noted)} />
        <Outlines class="outline-selected" regions={among([selected])} />
        <Outlines class="outline-pointed" regions={among([pointed])} />
        <Outlines class="outline-cursor" regions={among([tabStop])} />
        {lanes}
        <ContinentNames drawing={drawing} holdings={holdings} />
        {arrow && <Arrow key={`${arrow.from} ${arrow.to}`} drawing={drawing} {...arrow} />}
        {layers?.below}
        {capitalsLast.slice(0, (regions.length * (step - LAND)) / BATCHES).map((region) => (
          <Garrison key={region.id} region={region} holding={holdings[region.id]} />
        ))}
        {layers?.above}
        {changes &&
          among(Object.keys(changes.by)).map(({ id, anchor }) => (
            <Change key={`${changes.key} ${id}`} at={anchor} by={changes.by[id] ?? 0} />
          ))}
      </g>
    </>
  );
  return (
    <div class={classes("board", drawing.picture && "board-pictured", byContinent && "board-by-continent")}>
      <div
        class="board-window"
        data-board
        ref={element}
        onClick={pick}
        onKeyDown={press}
        aria-busy={step < LAND + BATCHES}
      >
        {isLaid && (
          <>
            <svg class="board-sea" aria-hidden="true">
              {sea}
            </svg>
            <svg role="group" aria-label="Map. The arrow keys move between territories.">
              {land}
            </svg>
          </>
        )}
      </div>
      <div class="board-zoom">
        <IconButton icon="minus" label="Zoom out" onClick={() => lens.current?.zoom(1 / 1.5)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => lens.current?.zoom(1.5)} />
      </div>
      {children}
      {byContinent && drawing.continents.some(({ label, fit }) => !label || fit) && <Legend drawing={drawing} />}
    </div>
  );
}

/** The region that lies most nearly that way, or `here` at the map's edge. */
function nearestToward(regions: Region[], here: Region, [dx, dy]: Point): Region {
  const cost = ({ anchor }: Region): number => {
    const ahead = (anchor[0] - here.anchor[0]) * dx + (anchor[1] - here.anchor[1]) * dy;
    return ahead > 0 ? distance(anchor, here.anchor) ** 3 / ahead ** 2 : Infinity;
  };
  return regions.reduce((best, region) => (cost(region) < cost(best) ? region : best), here);
}

function Outlines({ regions, class: name }: { regions: Region[]; class: string }): JSX.Element | null {
  const outline = regions.map((region) => region.outline).join("");
  if (!outline) return null;
  return (
    <g class={`outline ${name}`}>
      <path d={outline} />
      <path d={outline} />
    </g>
  );
}

/** Each continent's name and bonus. The bonus takes the colour and symbol of whoever holds it all. */
function ContinentNames({ drawing, holdings }: Pick<BoardProps, "drawing" | "holdings">): JSX.Element {
  return (
    <>
      {drawing.continents.map((mark, i) => {
        const { name, bonus, label, fit } = mark;
        if (!label) return null;
        const [first, ...rest] = drawing.regions
          .filter(({ continent }) => continent === i)
          .map(({ id }) => holdings[id]);
        const livery = first && rest.every((other) => other?.colour === first.colour) && liveryOf(first.colour);
        const words = linesOf(name);
        return (
          <g
            key={i}
            transform={`translate(${label.join(" ")})`}
            style={{ "--continent": continentColour(i), ...fittingStyle(mark, drawing) }}
          >
            <g class={classes("continent mark", fit && "continent-fitted", drawing.smallLabels && "continent-small")}>
              {words.map((word, line) => (
                <text key={line} class="continent-name" y={(line - words.length) * 14 + 10}>
                  {word}
                </text>
              ))}
              <g class="continent-bonus" style={livery ? { "--fill": livery.fill, "--on-fill": livery.ink } : {}}>
                <rect x={livery ? -20 : -14} y="1" width={livery ? 40 : 28} height="17" rx="3" />
                {livery && <path d={livery.symbol} transform="translate(-18 2.5) scale(0.58)" />}
                <text x={livery ? 6 : 0} y="14">
                  +{bonus}
                </text>
              </g>
            </g>
          </g>
        );
      })}
    </>
  );
}

function Change({ at, by }: { at: Point; by: number }): JSX.Element | null {
  if (by === 0) return null;
  return (
    <g transform={`translate(${at.join(" ")})`}>
      <g class="mark">
        <text class={by > 0 ? "change" : "change change-loss"}>{by > 0 ? `+${by}` : `−${-by}`}</text>
      </g>
    </g>
  );
}
