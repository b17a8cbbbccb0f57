import type { Size } from "./camera";
import { distance, type Lane, type Point, type Region } from "./drawing";

/** Half the room that a continent's name and bonus take. */
const ROOM = { x: 78, y: 50 };
const DIRECTIONS = 16;

const covers = (label: Point, [x, y]: Point, rooms = 1): boolean =>
  Math.abs(x - label[0]) < ROOM.x * rooms && Math.abs(y - label[1]) < ROOM.y * rooms;

/** For each continent, the open sea nearest its shore where its name fits. An inland continent has none. */
export function placeLabels(regions: Region[], lands: Point[][], lanes: Lane[], sheet: Size): (Point | undefined)[] {
  const labels: (Point | undefined)[] = [];
  const bends = lanes.flatMap(({ curves }) => curves.map(([, control]) => control));
  const isOpen = (spot: Point, continent: number, reach: number): boolean =>
    spot[0] > ROOM.x &&
    spot[0] < sheet.width - ROOM.x &&
    spot[1] > ROOM.y &&
    spot[1] < sheet.height - ROOM.y &&
    !labels.some((label) => label && covers(spot, label, 2)) &&
    !bends.some((bend) => covers(spot, bend)) &&
    regions.every((region, i) => {
      const away = distance(spot, region.anchor);
      if (away > 300) return true;
      return (
        away > (region.continent === continent ? reach - 1 : reach + 30) &&
        !lands[i]?.some((corner) => covers(spot, corner))
      );
    });
  for (const reach of [140, 165, 190]) {
    for (const { anchor, continent } of regions) {
      for (let turn = 0; turn < DIRECTIONS && !labels[continent]; turn++) {
        const angle = (turn * 2 * Math.PI) / DIRECTIONS;
        const spot: Point = [anchor[0] + reach * Math.sin(angle), anchor[1] - reach * Math.cos(angle)];
        if (isOpen(spot, continent, reach)) labels[continent] = spot;
      }
    }
  }
  return labels;
}
