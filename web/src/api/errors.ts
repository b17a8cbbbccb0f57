import type { ErrorCode, Problem } from "./generated";

const UNREACHABLE = "Crownfield isn't answering. Check your connection, and that the program is still running.";

/** A refusal, or `offline` when no answer came. Its message is fit to show. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode | "offline",
    message: string,
  ) {
    super(message);
  }

  /** The same request may well succeed in a moment. */
  get passing(): boolean {
    return this.code === "offline" || this.code === "unavailable" || this.code === "too_fast";
  }
}

export function refusedWith(error: unknown, ...codes: ApiError["code"][]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

export const unanswered = (): ApiError => new ApiError("offline", UNREACHABLE);

export function refusal(status: number, text: string): ApiError {
  const problem = parsed(text) as Partial<Problem> | undefined;
  if (problem?.error && problem.message) return new ApiError(problem.error, problem.message);
  // Anything else came from a proxy on the way.
  return status === 413 ? new ApiError("too_large", "That is too large to send.") : unanswered();
}

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
