import type { JSX } from "preact";
import type { GameKind } from "../api/generated";
import { GAME_NAMES, preferredLevel } from "../games/catalogue";
import { playNow } from "../games/quickStart";
import { Button, LinkButton } from "../ui/Button";
import { Frame } from "../ui/Frame";
import { Link } from "../ui/router";
import { useTask } from "../ui/useTask";
import { CheckersArt, RiskArt } from "./art";
import { MyGames } from "./MyGames";
import "./home.css";

export function HomeScreen(): JSX.Element {
  return (
    <Frame title="" width="wide">
      <div class="home">
        <div class="home-head">
          <h1>Pull up a chair.</h1>
          <p class="muted">Play the computer, share a screen, or invite friends. No account, no adverts.</p>
        </div>
        <MyGames />
        <div class="shelf">
          <Box kind="checkers" facts="American rules" art={<CheckersArt />} />
          <Box kind="risk" facts="Conquer the world" art={<RiskArt />} />
        </div>
        <nav class="home-links" aria-label="More">
          <Link href="/rules/checkers">Checkers rules</Link>
          <Link href="/study">Checkers analysis board</Link>
          <Link href="/rules/risk">Risk rules</Link>
          <Link href="/replay/risk">Replay a Risk record</Link>
        </nav>
      </div>
    </Frame>
  );
}

function Box({ kind, facts, art }: { kind: GameKind; facts: string; art: JSX.Element }): JSX.Element {
  const [busy, run] = useTask();
  const name = GAME_NAMES[kind];
  const level = preferredLevel(kind);
  return (
    <section class="box" aria-label={name}>
      <div class={`lid box-lid cloth-${kind}`}>
        <div class="box-art" aria-hidden="true">
          {art}
        </div>
        <div class="box-face">
          <div>
            <h2>{name}</h2>
            <p class="eyebrow">{facts}</p>
          </div>
          <Button
            kind="primary"
            large
            icon="play"
            title={`Against the computer, at ${level} level`}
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
        <LinkButton kind="quiet" icon="people" href={`/new/${kind}?with=friends`}>
          Invite
        </LinkButton>
      </div>
    </section>
  );
}
