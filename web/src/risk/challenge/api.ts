import type * as Wire from "../../api/generated";
import { AS_PLAYER, request, retrying } from "../../api/http";
import { today } from "../../training/api";

function ask<T>(route: string): Promise<T> {
  return retrying(() => request<T>(`/page/challenge${route}`, { token: AS_PLAYER }));
}

export const challengeApi = {
  today: (): Promise<Wire.ChallengeToday> => ask(`/today?day=${today()}`),
  wholeDay: (): Promise<Wire.ChallengeDay> => ask(`?day=${today()}`),
  result: (table: string): Promise<Wire.ChallengeResult> => ask(`/results/${encodeURIComponent(table)}`),
};
