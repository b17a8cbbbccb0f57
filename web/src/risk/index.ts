import type { RiskTable } from "../api/client";
import type { Game } from "../games/contract";
import { lessons } from "./learn/lessons";
import { Rules } from "./learn/Rules";
import { Options } from "./setup/Options";
import { recap } from "./story/recap";
import { Ending } from "./table/Ending";
import { Menu } from "./table/Menu";
import { Table } from "./table/Table";

export default {
  Table,
  Rules,
  lessons,
  Options,
  seats: { fewest: 2, most: 6, usual: 4 },
  colours: ["red", "blue", "green", "yellow", "purple", "orange"],
  recap,
  Menu,
  Ending,
} satisfies Game<RiskTable>;
