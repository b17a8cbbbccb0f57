/** Every choice about the drawing. Places are in board units unless they say otherwise. */

export const WIDTH = 1680;
export const HEIGHT = 990;

export interface Plate {
  /** The plate with no list takes the territories that no other names. */
  territories?: string;
  /** "longitude latitude x y": that place is pinned to that point, and the land between stretches. */
  pins: string;
}

export const PLATES: Plate[] = [
  {
    territories: `alaska northwest-territory eastern-united-states central-america venezuela peru
      brazil argentina`,
    pins: `-168 65.6 44 148, -156.5 71.3 92 98, -141 69.6 160 114, -141 60 160 198, -163 55 56 240,
      -130 55 182 240, -120 69.5 240 116, -95 71.5 340 98, -82 69 388 118, -94.5 60 338 190,
      -110 60 270 192, -123 49 188 282, -95 49 308 282, -80 51.5 388 252, -78 62.3 408 186,
      -64.5 60.3 470 200, -56 52.5 516 254, -66 44 466 318, -79 43 388 324, -124 40.5 174 335,
      -117 32.5 198 388, -97 26 296 428, -80.5 25.2 386 440, -75.5 35.3 416 374, -90 29 336 410,
      -105 20 226 490, -95 16 284 530, -96 19 296 494, -87 21.4 346 472, -83.3 15 348 524, -77.5 8 368 570,
      -72 12 402 532, -60 8.5 474 548, -62 1 446 612, -50 1 508 600, -35 -6 578 648, -41 -22 546 752,
      -54 -35 480 826, -68 -55 418 950, -75 -48 372 900, -70.3 -18.5 378 738, -81 -5 318 648,
      -72 -35 372 820, -70 -4 398 640, -60 -15 462 704, -62 66.5 442 118, -65 62 432 146`,
  },
  { territories: "greenland", pins: "-44 60 548 206, -72 78 470 76, -20 80 632 56, -22 70 616 126" },
  { territories: "iceland", pins: "-24 65.5 630 166, -13.6 65 738 170, -19 63.4 682 212" },
  {
    territories: "great-britain",
    pins: "-3 58.6 690 240, 1.4 51.2 730 346, -5.6 50.1 634 368, -10 52 578 334",
  },
  {
    territories: "north-africa egypt east-africa congo south-africa",
    pins: `-5.8 35.8 700 560, 10.5 37.2 800 552, 11 33.5 806 578, 19 30.3 862 598, 22 32.9 884 574,
      32.3 31.2 966 580, 34.2 31.3 988 574, -17 21 644 640, -17 14.7 642 680, -7.6 4.4 694 738,
      9 4 790 734, 12 -6 806 796, 11.8 -17.5 806 854, 19 -34.7 850 956, 32.6 -26 936 904,
      40.6 -14.5 986 838, 39 -5 986 792, 51.2 11.8 1082 718, 43 11.8 1024 720, 37 21 990 660,
      25 21 902 660`,
  },
  { territories: "madagascar", pins: "49.3 -12 1086 800, 45.2 -25.6 1032 922, 44.2 -17 1024 838" },
  {
    territories: "japan",
    pins: "142 45.5 1604 346, 130.7 31 1528 520, 140.8 35.7 1614 470, 136 36 1562 460",
  },
  {
    territories: "indonesia",
    pins: `95.3 5.6 1262 716, 105.7 -5.8 1334 800, 109 1 1368 748, 117 7 1446 690, 115 -4 1424 788, 115 -8.5 1404 820, 125 1.6 1496 732, 103 0 1316 760`,
  },
  {
    territories: "new-guinea",
    pins: "131 -1 1510 672, 150.5 -10.5 1652 770, 141 -9 1578 760, 141 -2.6 1588 680",
  },
  {
    territories: "eastern-australia",
    pins: "114 -22 1384 872, 115 -34.3 1396 940, 142.5 -10.7 1568 800, 153.5 -28 1636 896, 146 -39 1580 952, 131 -12 1496 810",
  },
  {
    pins: `26 71 892 92, 14 68 826 126, 5 62 772 200, 7 58 784 244, 13.5 55.4 840 272,
      18.5 60 864 222, 24 65.8 892 162, 22 60 890 220, 30 60 938 222, 41 67 984 144, 31 69.8 926 108,
      10 57.6 806 268, 8.5 53.7 792 312, 2.5 51 750 358, 14 54 842 304, 21 56 892 276,
      24 59.4 906 242, 23.5 52 908 330, 22.5 49 902 372, 7.5 47.6 786 392, 13 47.7 830 388,
      -4.7 48.4 686 394, -1.5 43.4 712 438, -9.2 43 642 440, -9 37 638 516, -5.6 36 672 530, 0 38.8 734 504, 3.2 42.3 760 460, 7.5 43.8 786 438, 12.4 45.4 822 420, 16 38 848 514,
      18.4 40.1 870 486, 19.4 41.5 882 468, 22.5 36.6 904 522, 29 41.1 950 464, 29.7 45.2 948 410,
      27 37 942 510, 36 36.6 1002 508, 41.6 41.6 1032 454, 34 44.5 982 414, 39 47.2 1010 382,
      49 46.3 1064 390, 50 40.3 1072 462, 54 37 1098 492, 32.3 31.2 972 574, 34.5 31.5 992 567,
      32.5 29.9 972 594, 
      43.5 12.7 1046 686, 39 21.5 1020 636, 59.8 22.5 1138 620, 48 30 1070 558, 56.5 27 1120 576,
      66.5 25.3 1168 580, 72.8 19 1192 626, 77.5 8 1222 700, 80.3 14 1246 652, 90 22 1292 586,
      75 36.5 1206 482, 88 28 1280 542, 94.3 16 1312 628, 98.5 9 1334 672, 103.8 1.4 1350 726,
      105 8.7 1392 678, 109.3 13 1424 644, 107 21 1396 582, 98 28 1332 534, 114 22.3 1430 570,
      122 30 1466 512, 118 39 1438 440, 126.5 34.5 1486 474, 131 43 1496 392, 141 53 1530 296,
      136 54.7 1502 278, 143 59.3 1520 226, 156.7 51 1584 308, 163 60 1596 220, 190 66 1640 142,
      170 70 1574 108, 140 72.5 1450 96, 113 73.6 1345 86, 104 77.7 1302 52, 80 73 1204 88,
      69 73 1150 92, 60 68.8 1100 138, 44 68 1008 138, 60 55 1110 300, 87.5 49 1262 372,
      105 52 1350 330, 120 53 1420 314, 105 42 1358 426, 120 62 1404 208`,
  },
];

/** In order: what the territories `from` have inside the polygon goes to the territory `to`. */
export const CUTS: [to: string, from: string, polygon: string][] = [
  ["alberta", "northwest-territory", "140 196, 220 192, 292 192, 290 310, 140 310"],
  ["ontario", "northwest-territory", "280 192, 384 190, 392 256, 402 345, 280 345"],
  ["quebec", "northwest-territory", "380 180, 420 176, 470 190, 560 230, 560 350, 380 350"],
  ["western-united-states", "eastern-united-states", "150 260, 318 260, 312 330, 284 366, 270 430, 150 430"],
  ["peru", "brazil", "340 630, 392 648, 408 676, 436 690, 440 720, 340 720"],
  ["northern-europe", "ukraine", "870 280, 902 286, 912 330, 870 330"],
  ["southern-europe", "middle-east", "920 440, 954 440, 952 468, 920 478"],
  ["ontario", "eastern-united-states", "300 260, 400 260, 396 326, 366 312, 340 296, 312 292"],
  ["kamchatka", "ukraine", "1496 40, 1492 150, 1468 204, 1462 270, 1440 340, 1440 420, 1700 420, 1700 40"],
  ["yakutsk", "ukraine", "1350 40, 1344 130, 1330 196, 1400 206, 1520 196, 1520 40"],
  ["irkutsk", "ukraine", "1320 180, 1316 260, 1322 380, 1520 380, 1520 180"],
  ["siberia", "ukraine", "1196 20, 1200 170, 1222 260, 1244 330, 1250 400, 1400 400, 1400 20"],
  ["ural", "ukraine", "1112 60, 1108 150, 1092 220, 1098 290, 1096 380, 1300 420, 1300 60"],
  ["ural", "afghanistan", "1090 260, 1110 330, 1180 342, 1216 376, 1228 420, 1300 420, 1300 260"],
  ["siberia", "mongolia", "1250 330, 1316 330, 1306 378, 1296 420, 1250 420"],
  ["mongolia", "china", "1330 300, 1330 416, 1380 438, 1430 428, 1480 460, 1560 440, 1560 280"],
  ["western-australia", "eastern-australia", "1360 790, 1516 790, 1514 960, 1360 960"],
];

/** Land added where the truth is too thin to read as a border. */
export const ISTHMUSES: [territory: string, polygon: string][] = [
  ["southern-europe", "930 452, 950 446, 962 458, 950 484, 930 474"],
  ["central-america", "334 544, 352 550, 376 554, 370 582, 346 572"],
  ["egypt", "962 582, 990 576, 994 606, 976 608"],
];

/** Slender islands are widened by this much all round, to hold their armies. */
export const WIDEN: Record<string, number> = {
  japan: 6,
  indonesia: 1.5,
  "central-america": 2.5,
  "great-britain": 2.5,
  "southern-europe": 1.5,
  siam: 2,
  madagascar: 3,
};

/** Territories that come close on the globe but must be seen to lie apart. */
export const STRAITS: [string, string][] = [
  ["scandinavia", "northern-europe"],
  ["east-africa", "middle-east"],
  ["siam", "indonesia"],
  ["northwest-territory", "quebec"],
];

/** Each lane runs between the coasts nearest to its two points, bowed sideways by the last number. */
export const LANES: [from: string, to: string, ends: string, bow: number][] = [
  ["greenland", "northwest-territory", "506 104, 446 116", 0],
  ["greenland", "ontario", "526 166, 352 204", 24],
  ["greenland", "quebec", "536 188, 496 230", 0],
  ["greenland", "iceland", "596 150, 630 170", 0],
  ["iceland", "scandinavia", "742 180, 780 192", 0],
  ["iceland", "great-britain", "668 210, 664 232", 0],
  ["great-britain", "scandinavia", "706 264, 776 230", 0],
  ["great-britain", "northern-europe", "714 306, 772 322", 0],
  ["great-britain", "western-europe", "668 364, 690 396", 0],
  ["scandinavia", "northern-europe", "852 262, 866 298", 0],
  ["western-europe", "north-africa", "690 524, 712 562", 0],
  ["southern-europe", "north-africa", "826 524, 800 556", 0],
  ["southern-europe", "egypt", "904 520, 904 576", 0],
  ["brazil", "north-africa", "578 652, 642 672", -8],
  ["east-africa", "middle-east", "1000 676, 1032 658", 0],
  ["east-africa", "madagascar", "988 796, 1046 826", 0],
  ["south-africa", "madagascar", "950 880, 1016 888", 0],
  ["kamchatka", "japan", "1522 340, 1592 372", 0],
  ["mongolia", "japan", "1490 416, 1566 442", 0],
  ["siam", "indonesia", "1404 680, 1412 716", 0],
  ["indonesia", "new-guinea", "1478 730, 1520 712", 0],
  ["indonesia", "western-australia", "1440 780, 1468 830", 0],
  ["new-guinea", "western-australia", "1548 748, 1496 810", 0],
  ["new-guinea", "eastern-australia", "1616 764, 1594 838", 0],
];

/** The lane that leaves by the west edge and comes back by the east one. */
export const WRAPPING_LANE = { west: "alaska", east: "kamchatka", y: 146 };

/** Where each continent's name and bonus stand, in open sea. */
export const CONTINENT_LABELS: Record<string, [number, number]> = {
  "north-america": [98, 450],
  "south-america": [262, 790],
  europe: [748, 84],
  africa: [716, 830],
  asia: [1560, 590],
  australia: [1272, 872],
};

/** Armies stand at a territory's roomiest point, unless it is named here. */
export const ANCHORS: Record<string, [number, number]> = {
  "middle-east": [1062, 526],
  "northwest-territory": [222, 160],
  scandinavia: [822, 196],
};

export const COMPASS = [112, 770];

export const SEAS = { "Pacific Ocean": [150, 570], "Atlantic Ocean": [520, 440], "Indian Ocean": [1176, 760] };
