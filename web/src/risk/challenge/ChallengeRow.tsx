import type { JSX } from "preact";
import { me } from "../../player/me";
import { useTodayAtHome } from "../../training/useToday";
import { streakWords } from "../../training/words";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/router";
import { challengeApi } from "./api";
import { termsOf } from "./words";

/** The day's challenge, on the home page. It keeps its size while it loads. */
export function ChallengeRow(): JSX.Element {
  const today = useTodayAtHome(challengeApi.today, me.value?.player.id ?? "");
  const state = today && [
    today.mark ? `Scored ${today.mark.score}` : today.table ? "Under way" : termsOf(today.challenge),
    today.streak > 0 && streakWords(today.streak),
  ];
  return (
    <section class="today" aria-label="Daily challenge">
      <Link href="/challenge" class="today-puzzle">
        <span class="today-board today-tile" aria-hidden="true">
          <Icon name="swords" size={28} />
        </span>
        <span class="today-words">
          <strong>Today’s Risk challenge {today?.mark && <Icon name="check" size={16} />}</strong>
          <span class="muted small">{state?.filter(Boolean).join(" · ") ?? "A few turns, one goal"}</span>
        </span>
      </Link>
    </section>
  );
}
