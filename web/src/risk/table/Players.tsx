import type { JSX } from "preact";
import { SeatStatus } from "../../table/SeatStatus";
import { classes } from "../../ui/Button";
import { Emblem, liveryOf } from "../../ui/Emblem";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { armies, territories } from "../cast";
import { FigureIcon } from "../board/Figure";
import { strengthOf } from "../story/scene";
import type { Play } from "./play";

/** Everyone's strength at a glance, along the top of the map. */
export function Players({ play }: { play: Play }): JSX.Element {
  const { session, cast, scene, table } = play;
  return (
    <ol class="players plain-list" aria-label="Players" data-seats={table.seats.length}>
      {table.seats.map(({ colour }, seat) => {
        const strength = strengthOf(scene, seat);
        const { standing = "playing", income = 0 } = table.view.players[seat] ?? {};
        const cards = scene.cards[seat] ?? 0;
        const active = seat === (table.outcome ? table.outcome.winner : scene.turn);
        return (
          <li
            key={seat}
            class={classes("player", active && "player-active", standing !== "playing" && "player-out")}
            style={{ "--fill": liveryOf(colour).fill }}
            aria-current={active || undefined}
          >
            <Emblem colour={colour} size={26} />
            <span class="player-name">
              <b>{cast.nameOf(seat)}</b>
              <SeatStatus session={session} seat={seat} />
            </span>
            {standing !== "playing" ? (
              <span class="player-figures">{standing === "resigned" ? "Resigned" : "Out"}</span>
            ) : (
              <span class="player-figures">
                <Stat words={territories(strength.territories)} icon={<Icon name="flag" size={13} />}>
                  {strength.territories}
                </Stat>
                <Stat words={armies(strength.armies)} icon={<FigureIcon kind="infantry" height={15} />} minor>
                  {strength.armies}
                </Stat>
                <Stat words={count(cards, "card")} icon={<Icon name="cards" size={13} />}>
                  {cards}
                </Stat>
                {scene.round > 0 && (
                  <Stat words={`${armies(income)} a turn`} minor>
                    {`+${income}`}
                  </Stat>
                )}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

interface StatProps {
  words: string;
  icon?: JSX.Element;
  /** Left to the log's sheet on a narrow screen. */
  minor?: boolean;
  children: number | string;
}

function Stat({ words, icon, minor, children }: StatProps): JSX.Element {
  return (
    <span class={classes("stat", minor && "stat-minor")} role="img" aria-label={words} title={words}>
      {icon}
      {children}
    </span>
  );
}
