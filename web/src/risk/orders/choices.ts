import type { RiskAction } from "../../api/generated";

/** A legal action, taken apart. */
export interface Choice {
  verb: string;
  /** Its territories or cards. */
  names: string[];
  /** The range of its closing number. */
  min: number;
  max: number;
}

/** The server's list of legal actions, made easy to ask. */
export class Choices {
  private readonly all: Choice[];

  constructor(legal: readonly RiskAction[]) {
    this.all = legal.map(({ action, min = 0, max = 0 }) => {
      const [verb = "", ...names] = action.split(" ");
      return { verb, names, min, max };
    });
  }

  find(verb: string, ...names: (string | undefined)[]): Choice | undefined {
    return this.matching(verb, names)[0];
  }

  /** The territories that can follow these words, such as the targets after `attack peru`. */
  next(verb: string, ...names: string[]): string[] {
    return [...new Set(this.matching(verb, names).flatMap((choice) => choice.names[names.length] ?? []))];
  }

  /** Whether these cards, in any order, are a set on offer. */
  offersSet(cards: readonly string[]): boolean {
    const wanted = cards.toSorted().join(" ");
    return this.matching("trade", []).some(({ names }) => names.toSorted().join(" ") === wanted);
  }

  private matching(verb: string, names: (string | undefined)[]): Choice[] {
    return this.all.filter((choice) => choice.verb === verb && names.every((name, i) => choice.names[i] === name));
  }
}
