import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { liveryOf } from "../../ui/Emblem";
import { CROWN } from "../../ui/Frame";
import type { Region } from "./drawing";
import { Figure, rowOf } from "./Figure";

export interface Holding {
  /** An army's colour; null is the neutral army. */
  colour: string | null;
  armies: number;
  /** Placed but not yet confirmed. They count among `armies`. */
  staged?: number;
  capital?: boolean;
}

const FIGURE_SCALE = 0.68;

/** Breaks a long name at the space or hyphen nearest its middle. Domination's maps join words with hyphens. */
export function linesOf(name: string): string[] {
  const breaks = [...name.matchAll(/ |-(?=\S)/g)].map(({ index }) => index);
  const [middle] = breaks.sort((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2));
  return name.length > 11 && middle ? [name.slice(0, middle + 1).trimEnd(), name.slice(middle + 1)] : [name];
}

/** A territory's name, and its armies as figures beside their symbol and exact count. */
export function Garrison({ region, holding }: { region: Region; holding?: Holding }): JSX.Element {
  // A move changes a territory or two of what may be hundreds.
  return useMemo(() => draw(region, holding), [region, JSON.stringify(holding)]);
}

function draw(region: Region, holding?: Holding): JSX.Element {
  const lines = linesOf(region.name);
  const top = (holding ? -8.5 : 4) - (lines.length - 1) * (holding ? 10 : 5);
  return (
    <g transform={`translate(${region.anchor.join(" ")})`} data-territory={region.id}>
      <g class="mark">
        <text class="territory-name">
          {lines.map((line, i) => (
            <tspan key={i} x="0" y={top + i * 10}>
              {line}
            </tspan>
          ))}
        </text>
        {holding && <Armies {...holding} />}
      </g>
    </g>
  );
}

function Armies({ colour, armies, staged, capital }: Holding): JSX.Element {
  const { fill, ink, symbol } = liveryOf(colour);
  const row = rowOf(armies);
  const width = 19 + String(armies).length * 7.5;
  const scale = row.scale * FIGURE_SCALE;
  const figuresWidth = row.width * scale + 1.5;
  return (
    <g class="armies" style={{ "--fill": fill, "--on-fill": ink, "--shift": `${figuresWidth / 2}px` }}>
      <g class="figures" transform={`translate(${-width / 2 - figuresWidth} ${8 - 28 * scale}) scale(${scale})`}>
        {row.pieces.map((piece, i) => (
          <Figure key={i} {...piece} />
        ))}
      </g>
      <g class="counter" key={`${colour} ${armies}`}>
        <rect x={-width / 2} y="-8.5" width={width} height="17" rx="8.5" />
        <path d={symbol} transform={`translate(${1 - width / 2} -7) scale(0.58)`} />
        <text x="5.2" y="4.6">
          {armies}
        </text>
      </g>
      {capital && (
        <g class="capital" transform={`translate(${width / 2 + 11} 0)`}>
          <circle r="12.5" />
          <path d={CROWN} transform="translate(-9.6 -10.4) scale(0.6)" />
        </g>
      )}
      {!!staged && (
        <g class="staged" transform={`translate(${width / 2 - (capital ? 12 : -4)} 13)`}>
          <rect x="-12" y="-7" width="24" height="14" rx="7" />
          <text y="3.7">+{staged}</text>
        </g>
      )}
    </g>
  );
}
