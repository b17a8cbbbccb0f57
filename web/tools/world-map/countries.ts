/** Which of Natural Earth's countries make each territory, before `CUTS` divides the large ones. */

import { createRequire } from "node:module";
import { feature } from "topojson-client";
import type { Point } from "./geometry.ts";

const COUNTRIES: Record<string, string> = {
  alaska: "",
  "northwest-territory": "Canada",
  greenland: "Greenland",
  alberta: "",
  ontario: "",
  quebec: "",
  "western-united-states": "",
  "eastern-united-states": "United States of America",
  "central-america": "Mexico, Guatemala, Belize, Honduras, El Salvador, Nicaragua, Costa Rica, Panama",
  venezuela: "Venezuela, Colombia, Guyana, Suriname",
  peru: "Peru, Ecuador, Bolivia, Paraguay",
  brazil: "Brazil",
  argentina: "Argentina, Chile, Uruguay",
  iceland: "Iceland",
  scandinavia: "Norway, Sweden, Finland",
  "great-britain": "United Kingdom, Ireland",
  "northern-europe": "Germany, Poland, Denmark, Netherlands, Belgium, Luxembourg, Czechia, Slovakia",
  ukraine: "Russia, Ukraine, Belarus, Estonia, Latvia, Lithuania, Moldova, Georgia, Armenia, Azerbaijan",
  "western-europe": "France, Spain, Portugal, Andorra",
  "southern-europe": `Italy, Switzerland, Austria, Hungary, Romania, Bulgaria, Greece, Albania,
    Macedonia, Kosovo, Serbia, Montenegro, Bosnia and Herz., Croatia, Slovenia`,
  "north-africa": `Morocco, W. Sahara, Algeria, Tunisia, Mauritania, Mali, Niger, Chad, Senegal,
    Gambia, Guinea-Bissau, Guinea, Sierra Leone, Liberia, Côte d'Ivoire, Burkina Faso, Ghana, Togo,
    Benin, Nigeria`,
  egypt: "Egypt, Libya",
  "east-africa": `Sudan, S. Sudan, Eritrea, Djibouti, Ethiopia, Somalia, Somaliland, Kenya, Uganda,
    Tanzania`,
  congo: `Cameroon, Central African Rep., Eq. Guinea, Gabon, Congo, Dem. Rep. Congo, Rwanda,
    Burundi`,
  "south-africa": `Angola, Zambia, Malawi, Mozambique, Zimbabwe, Botswana, Namibia, South Africa,
    Lesotho, eSwatini`,
  madagascar: "Madagascar",
  ural: "",
  siberia: "",
  yakutsk: "",
  kamchatka: "",
  irkutsk: "",
  mongolia: "Mongolia, North Korea, South Korea",
  japan: "Japan",
  afghanistan: "Afghanistan, Kazakhstan, Uzbekistan, Turkmenistan, Tajikistan, Kyrgyzstan",
  china: "China, Taiwan",
  "middle-east": `Turkey, Syria, Lebanon, Israel, Palestine, Jordan, Iraq, Iran, Kuwait,
    Saudi Arabia, Qatar, United Arab Emirates, Oman, Yemen`,
  india: "India, Pakistan, Nepal, Bhutan, Bangladesh, Sri Lanka, Siachen Glacier",
  siam: "Myanmar, Thailand, Laos, Cambodia, Vietnam",
  indonesia: "Indonesia, Malaysia, Brunei",
  "new-guinea": "Papua New Guinea",
  "western-australia": "",
  "eastern-australia": "Australia",
};

export const TERRITORIES = Object.keys(COUNTRIES);

type Box = [west: number, south: number, east: number, north: number];

/** Parts of a country that lie wholly in a box go to another territory, or (null) are left out. */
const OUTLIERS: [country: string, Box, territory: string | null][] = [
  ["United States of America", [-169, 51, -129, 75], "alaska"],
  ["United States of America", [-180, 0, -150, 70], null],
  ["United States of America", [170, 0, 200, 70], null],
  ["Canada", [-130, 74.2, -50, 90], null],
  ["France", [-55, 1, -51, 7], "venezuela"],
  ["France", [-70, -30, 70, 43.5], null],
  ["Spain", [-20, 20, 5, 41], null],
  ["Norway", [-10, 70.5, 40, 90], null],
  ["Russia", [30, 70.4, 200, 90], null],
  ["Russia", [141, 43, 157, 55], null],
  ["Ecuador", [-95, -5, -85, 5], null],
  ["Japan", [120, 20, 145, 31], null],
  ["Indonesia", [130.5, -10, 142, 0], "new-guinea"],
  ["Indonesia", [125.5, -10, 136, 5], null],
  ["Indonesia", [114.4, -12, 128, -7.5], null],
  ["Canada", [-88, 61, -78, 66.2], null],
  ["Papua New Guinea", [148, -12, 160, 0], null],
  ["Malaysia", [99, 1, 105, 7], "siam"],
];

export interface Land {
  territory: string;
  /** Longitude and latitude. */
  ring: Point[];
}

export function readLands(): Land[] {
  const atlas = createRequire(import.meta.url)("world-atlas/countries-50m.json") as Parameters<typeof feature>[0];
  const countries = feature(atlas, atlas.objects.countries);
  const { features } = countries as unknown as GeoJSON.FeatureCollection<GeoJSON.Polygon | GeoJSON.MultiPolygon>;
  return features.flatMap(({ properties, geometry }) => {
    const name = String(properties?.name);
    const home = TERRITORIES.find((id) => COUNTRIES[id].split(/,\s+/).includes(name));
    const polygons = geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates;
    return polygons.flatMap(([outer]) => {
      // Russia runs on past the date line.
      const ring = outer.map(([x, y]): Point => [name === "Russia" && x < 0 ? x + 360 : x, y]);
      const outlier = OUTLIERS.find(
        ([country, [west, south, east, north]]) =>
          country === name && ring.every(([x, y]) => x > west && x < east && y > south && y < north),
      );
      const territory = outlier ? outlier[2] : home;
      return territory ? [{ territory, ring }] : [];
    });
  });
}
