import type { JSX } from "preact";
import type { GameKind } from "../api/generated";
import { NeedsServer } from "../device/NeedsServer";
import { GAME_NAMES, preferredLevel } from "../games/catalogue";
import { levelWords } from "../games/levels";
import { COVERS } from "../games/covers";
import { KINDS } from "../games/facts";
import { playNow } from "../games/quickStart";
import { me } from "../player/me";
import { IS_SITE } from "../pocket/place";
import { Button, LinkButton } from "../ui/Button";
import { Frame } from "../ui/Frame";
import { Link } from "../ui/router";
import { useSteps } from "../ui/useSteps";
import { useTask } from "../ui/useTask";
import { Clubs } from "./Clubs";
import { MyGames } from "./MyGames";
import { Rivals } from "./Rivals";
import "./home.css";

export function HomeScreen(): JSX.Element {
  const step = useSteps(2);
  return (
    <Frame title="" width="wide" corner={<Door />}>
      <div class="home">
        <div class="home-head">
          <h1>Pull up a chair.</h1>
          <p class="muted">
            {IS_SITE
              ? "Play the computer, or share a screen."
              : "Play the computer, share a screen, or invite friends."}{" "}
            No account, no adverts.
          </p>
        </div>
        <Clubs />
        <MyGames />
        <div class="shelf">
          {KINDS.map((kind) => (
            <Box key={kind} kind={kind} hasArt={step > 0} />
          ))}
        </div>
        {step > 1 && <More />}
      </div>
    </Frame>
  );
}

function More(): JSX.Element {
  return (
    <>
      <div class="shelf shelf-today">
        {KINDS.map((kind) => {
          const { Today } = COVERS[kind];
          return <Today key={kind} />;
        })}
      </div>
      <Rivals />
      <nav class="home-links" aria-label="More">
        {KINDS.flatMap((kind) => [
          { href: `/rules/${kind}`, words: `${GAME_NAMES[kind]} rules` },
          ...COVERS[kind].links,
        ]).map(({ href, words }) => (
          <Link key={href} href={href}>
            {words}
          </Link>
        ))}
        {!IS_SITE && <Link href="/clubs/new">Start a club</Link>}
        {!IS_SITE && <Link href="/device">Play offline</Link>}
      </nav>
      {IS_SITE && <NeedsServer />}
    </>
  );
}

/** The way to the player's own pages, or for a browser with none to become one of their devices. */
function Door(): JSX.Element | null {
  if (IS_SITE)
    return (
      <LinkButton kind="quiet" icon="phone" class="door" href="/device">
        <span>This device</span>
      </LinkButton>
    );
  if (me.value === undefined) return null;
  return (
    <LinkButton kind="quiet" icon="person" class="door" href={me.value ? "/me" : "/link"}>
      <span>{me.value ? "Profile" : "Sign in"}</span>
    </LinkButton>
  );
}

function Box({ kind, hasArt }: { kind: GameKind; hasArt: boolean }): JSX.Element {
  const { motto, classic, Art } = COVERS[kind];
  const [busy, run] = useTask();
  const name = GAME_NAMES[kind];
  const level = preferredLevel(kind);
  return (
    <section class="box" aria-label={name}>
      <div class={`lid box-lid cloth-${kind}`}>
        <div class="box-art" aria-hidden="true">
          {hasArt && <Art />}
        </div>
        <div class="box-face">
          <div>
            <h2>{name}</h2>
            <p class="eyebrow">{motto}</p>
          </div>
          {classic && (
            <Button
              class="box-classic"
              title={classic}
              disabled={busy}
              onClick={() => run(() => playNow(kind, level, "classic"))}
            >
              Classic
            </Button>
          )}
          <Button
            kind="primary"
            large
            icon="play"
            title={`Against the computer, at ${levelWords(level)}`}
            disabled={busy}
            onClick={() => run(() => playNow(kind, level))}
          >
            Play now
          </Button>
        </div>
      </div>
      <div class="box-base">
        <LinkButton kind="quiet" icon="learn" href={`/learn/${kind}`}>
          Learn
        </LinkButton>
        <LinkButton kind="quiet" icon="settings" href={`/new/${kind}`}>
          Set up
        </LinkButton>
        <LinkButton kind="quiet" icon="people" href={`/new/${kind}?with=${IS_SITE ? "people" : "friends"}`}>
          {IS_SITE ? "Together" : "Invite"}
        </LinkButton>
      </div>
    </section>
  );
}
