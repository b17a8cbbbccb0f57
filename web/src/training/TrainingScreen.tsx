import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Training } from "../api/generated";
import { Diagram } from "../checkers/board/Diagram";
import { readFen } from "../checkers/board/notation";
import { LinkButton } from "../ui/Button";
import { Frame, Waiting } from "../ui/Frame";
import { Icon, type IconName } from "../ui/Icon";
import { Link } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";
import { count } from "../ui/words";
import { progress, refreshProgress } from "./progress";
import { lookBack, whenNext } from "./puzzles/BlunderScreen";
import { themeAddress, THEMES } from "./puzzles/themes";
import { streakWords, terms } from "./words";
import "./training.css";

export function TrainingScreen(): JSX.Element {
  const { value, problem, retry } = useLoaded(refreshProgress, "");
  useEffect(() => {
    let wanted = true;
    lookBack(() => wanted).catch(() => undefined);
    return () => void (wanted = false);
  }, []);
  const training = progress.value ?? value;
  if (!training) return <Waiting problem={problem} retry={retry} />;
  const { daily } = training;
  return (
    <Frame title="Checkers training" width="wide">
      <div class="training">
        <h1>Checkers training</h1>
        <section class="lid cloth-checkers training-daily" aria-label="Today’s puzzle">
          <Diagram fen={daily.fen} bottom={readFen(daily.fen).turn} label="Today’s position" />
          <div>
            <p class="eyebrow">{daily.streak > 0 ? streakWords(daily.streak) : "One a day"}</p>
            <h2>Today’s puzzle</h2>
            <p class="small">
              {daily.is_solved ? "Solved. There is a new one tomorrow." : terms(daily.fen, daily.goal)}
            </p>
            <LinkButton kind="primary" icon={daily.is_solved ? "check" : "play"} href="/puzzles/daily">
              {daily.is_solved ? "See it" : "Solve it"}
            </LinkButton>
          </div>
        </section>
        <ul class="plain-list card training-ways">
          {ways(training).map(({ href, icon, title, words }) => (
            <li key={href}>
              <Link href={href}>
                <Icon name={icon} />
                <span class="positions-words">
                  <b>{title}</b>
                  <span class="muted small">{words}</span>
                </span>
                <Icon name="next" size={16} />
              </Link>
            </li>
          ))}
        </ul>
        <Themes tallies={training.themes} />
      </div>
    </Frame>
  );
}

function ways(training: Training): { href: string; icon: IconName; title: string; words: string }[] {
  const { rating, solved, puzzles, daily, drills, ballots } = training;
  const rated = `Your rating is ${rating.rating}${rating.provisional ? "?" : ""} · ${solved} solved`;
  const blunders = whenNext(training.next_blunder_in) || "From your own games, until you have learnt them";
  return [
    {
      href: "/puzzles",
      icon: "target",
      title: "Rated puzzles",
      words: rating.games > 0 ? rated : `${puzzles.toLocaleString("en")} of them, chosen near your strength`,
    },
    {
      href: "/blunders",
      icon: "undo",
      title: "Your blunders",
      words: daily.blunders_due > 0 ? `${daily.blunders_due} to put right today` : blunders,
    },
    {
      href: "/drills",
      icon: "crown",
      title: "Ending drills",
      words: drills.length > 0 ? `${drills.length} done` : "From two against one to Second Position",
    },
    {
      href: "/ballots",
      icon: "book",
      title: "Openings",
      words: ballots.length > 0 ? `${count(ballots.length, "ballot")} practised` : "Practise a ballot against the book",
    },
    { href: "/library", icon: "list", title: "Library", words: "Your games, studies and problem sets" },
  ];
}

function Themes({ tallies }: { tallies: Training["themes"] }): JSX.Element {
  return (
    <section class="training-themes" aria-label="Practise a theme">
      <h2>Practise a theme</h2>
      <ul class="plain-list">
        {Object.entries(THEMES).map(([theme, { name, words }]) => {
          const tally = tallies.find((it) => it.theme === theme);
          return (
            tally && (
              <li key={theme}>
                <Link href={themeAddress(theme)} class="card">
                  <b>{name}</b>
                  <span class="small">{words}</span>
                  <span class="muted small">
                    {tally.solved > 0
                      ? `${tally.solved} of ${tally.puzzles.toLocaleString("en")} solved`
                      : count(tally.puzzles, "puzzle")}
                  </span>
                </Link>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
