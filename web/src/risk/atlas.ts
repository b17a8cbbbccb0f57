import { tablePath } from "../api/client";
import type { Continent, RiskMap, RiskView, Territory } from "../api/generated";
import { pause, request, retrying } from "../api/http";
import { chartOf } from "./board/charts";
import type { Drawing } from "./board/drawing";
import { type Picture, pictureOf } from "./board/picture";
import { survey } from "./board/survey";
import { drawWorld, fitsWorld } from "./board/world";

/** A map's facts, as the server gave them, with its drawing. */
export class Atlas {
  readonly drawing: Drawing;
  private readonly territories: Map<string, Territory>;

  constructor(
    readonly map: RiskMap,
    picture?: Picture,
    chart?: Drawing,
  ) {
    this.territories = new Map(map.territories.map((territory) => [territory.id, territory]));
    this.drawing = map.name === "classic" && fitsWorld(map) ? drawWorld(map) : (chart ?? survey(map, picture));
  }

  /** The name of a territory. */
  name(id: string): string {
    return this.territories.get(id)?.name ?? id;
  }

  continentName(id: string): string {
    return this.map.continents.find((continent) => continent.id === id)?.name ?? id;
  }

  continentOf(territory: string): string {
    return this.continentName(this.territories.get(territory)?.continent ?? "");
  }

  /** A territory's continent, if one owner holds all of it. */
  continentHeld(id: string, { territories }: Pick<RiskView, "territories">): Continent | undefined {
    const { continent } = this.territories.get(id) ?? {};
    const members = this.map.territories.filter((other) => other.continent === continent);
    const whole = members.every((other) => territories[other.id]?.owner === territories[id]?.owner);
    return whole && !territories[id]?.hidden ? this.map.continents.find((it) => it.id === continent) : undefined;
  }

  neighbours(id: string): readonly string[] {
    return this.territories.get(id)?.neighbours ?? [];
  }
}

export const atlasOf = async (map: RiskMap): Promise<Atlas> =>
  map.picture ? new Atlas(map, await pictureOf(map)) : new Atlas(map, undefined, await chartOf(map));

const loaded = new Map<string, Atlas>();

async function load(path: string): Promise<Atlas> {
  const atlas = loaded.get(path) ?? (await atlasOf(await retrying(() => request<RiskMap>(path))));
  loaded.set(path, atlas);
  // Working out the drawing and showing it are a task each.
  await pause(0);
  return atlas;
}

export const namedAtlas = (name: string): Promise<Atlas> => load(`/maps/${encodeURIComponent(name)}`);
export const tableAtlas = (id: string): Promise<Atlas> => load(`${tablePath(id)}/map`);
