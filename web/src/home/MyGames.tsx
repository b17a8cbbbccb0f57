import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { connection } from "../api/connection";
import { isStandingIn } from "../api/dispatch";
import { deviceApi } from "../device/api";
import { GAME_NAMES } from "../games/catalogue";
import { me } from "../player/me";
import { hideTable } from "../player/tables";
import { IS_SITE, isLocal } from "../pocket/place";
import { forget, keyring } from "../session/keyring";
import { tableAddress } from "../session/seating";
import { Button, classes, IconButton } from "../ui/Button";
import { confirm } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import { RatedMark } from "../ui/RatedMark";
import { Link } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";
import { useTask } from "../ui/useTask";
import { ago } from "../ui/words";
import { loadSummaries, type Summary } from "./summaries";

const REFRESH_MS = 15_000;
const RETRY_MS = 3_000;
const SHOWN_AT_FIRST = 4;
/** Games that wait for the player show beyond the first few, up to this many. It is also what "Show more" adds. */
const PAGE = 12;

/** On a phone, more would push Play now off the screen. */
const isNarrow = (): boolean => matchMedia("(max-width: 40rem)").matches;

/** The player's games and this device's, those that wait for them first. */
export function MyGames(): JSX.Element | null {
  const [pages, setPages] = useState(0);
  const most = (pages + 1) * PAGE;
  const { value: { games, problem } = { games: [] }, retry } = useLoaded(() => loadSummaries(most + 1), "games");
  // A table that was asked for before a reload may arrive at any time, and so may word of the player.
  const news = [pages, Object.keys(keyring.value).length, me.value?.player.id, connection.silent.value];
  useRefreshing(retry, news.join(), problem ? RETRY_MS : REFRESH_MS);
  const trouble = problem && (
    <p class={isStandingIn() ? "muted" : "problem"} role="alert">
      {problem}
    </p>
  );
  if (games.length === 0) return trouble || null;
  const waiting = games.filter(({ standing }) => standing === "wants-me").length;
  // Of finished games only the latest shows at first, or they would push Play now off a phone's screen.
  const atFirst = Math.min(games.filter(({ standing }) => standing !== "over").length + 1, SHOWN_AT_FIRST);
  const shown = games.slice(
    0,
    pages > 0 ? most : Math.min(Math.max(waiting, atFirst), isNarrow() ? SHOWN_AT_FIRST : most),
  );
  return (
    <section class="stack my-games" aria-label="Your games">
      <h2 class="eyebrow">Your games</h2>
      {trouble}
      <ul class="plain-list">
        {shown.map((game) => (
          <GameRow key={game.id} game={game} onRemoved={retry} />
        ))}
      </ul>
      {games.length > shown.length && (
        <Button kind="quiet" icon="down" onClick={() => setPages(pages + 1)}>
          Show more
        </Button>
      )}
    </section>
  );
}

/** Refreshes when `key` changes, when the page comes back to view, and now and then while it stays there. */
function useRefreshing(refresh: () => void, key: string, everyMs: number): void {
  const known = useRef(key);
  useEffect(() => {
    if (known.current !== key) refresh();
    known.current = key;
    const ifInView = (): unknown => document.hidden || refresh();
    const timer = setTimeout(ifInView, everyMs);
    const stop = new AbortController();
    addEventListener("focus", ifInView, { signal: stop.signal });
    document.addEventListener("visibilitychange", ifInView, { signal: stop.signal });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  });
}

function GameRow({ game, onRemoved }: { game: Summary; onRemoved: () => void }): JSX.Element {
  const [busy, run] = useTask();
  const name = GAME_NAMES[game.kind];
  const erase = async (): Promise<void> => {
    const text = "It is kept only on this device, so it will be gone for good.";
    if (!(await confirm({ title: "Delete this game?", text, yes: "Delete", danger: true }))) return;
    await deviceApi.remove(game.id);
    forget(game.id);
    onRemoved();
  };
  const remove = async (): Promise<void> => {
    if (isLocal(game.id)) return erase();
    const loss = game.tied
      ? "You keep your seat, and it comes back when something happens there."
      : "This device will lose its seat there.";
    const question = { title: "Remove this game?", text: `It isn’t finished. ${loss}`, yes: "Remove", danger: true };
    if (game.standing !== "over" && !(await confirm(question))) return;
    if (game.tied) await hideTable(game.id);
    else forget(game.id);
    onRemoved();
  };
  return (
    <li class={classes("game-row", game.standing === "wants-me" && "game-row-turn")}>
      <Link href={tableAddress(game.id)}>
        <Emblem colour={game.colour} size={34} />
        <span class="game-row-words">
          <span>
            <strong>
              {name} {game.company}
            </strong>{" "}
            {game.rated && <RatedMark />}
          </span>
          {game.occasion && <bdi class="muted small">{game.occasion}</bdi>}
          <span class="small">
            <span class="game-row-state">{game.state}</span>{" "}
            {game.at > 0 && <span class="muted">· {ago(Date.now() - game.at)}</span>}
            {isLocal(game.id) && !IS_SITE && <span class="muted"> · kept here</span>}
          </span>
        </span>
      </Link>
      <IconButton icon="close" label={`Remove ${name} ${game.company}`} disabled={busy} onClick={() => run(remove)} />
    </li>
  );
}
