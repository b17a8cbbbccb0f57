import type { StudyNode, Verdict } from "../api/generated";

/** A position of the study, with the move that led to it. Its first child is the main line. */
export interface Branch extends Omit<StudyNode, "parent"> {
  readonly id: number;
  readonly parent: Branch | null;
  readonly children: Branch[];
  /** Moves since the start. */
  readonly ply: number;
  verdict?: Verdict;
}

let lastId = 0;

function branch(node: StudyNode, parent: Branch | null): Branch {
  const made: Branch = { ...node, id: ++lastId, parent, children: [], ply: parent ? parent.ply + 1 : 0 };
  parent?.children.push(made);
  return made;
}

export function grow(nodes: readonly StudyNode[]): Branch {
  const branches: Branch[] = [];
  for (const node of nodes) branches.push(branch(node, branches[node.parent ?? -1] ?? null));
  if (!branches[0]) throw new Error("The game has no first position.");
  return branches[0];
}

/** Adds a run of moves below a branch, following those that are there already. Returns the branch of each. */
export function graft(onto: Branch, run: readonly StudyNode[]): Branch[] {
  let at = onto;
  return run.map((node) => (at = at.children.find(({ action }) => action === node.action) ?? branch(node, at)));
}

export function flatten(root: Branch, strengthOf = (branch: Branch): string => branch.strength): StudyNode[] {
  const queue: [Branch, number | null][] = [[root, null]];
  const nodes: StudyNode[] = [];
  for (const [next, parent] of queue) {
    const { action, fen, captured, crowned, legal, glyphs, preface, comments } = next;
    for (const child of next.children) queue.push([child, nodes.length]);
    nodes.push({
      parent,
      action,
      fen,
      captured,
      crowned,
      legal,
      strength: strengthOf(next),
      glyphs,
      preface,
      comments,
    });
  }
  return nodes;
}

/** The moves that lead to a branch, itself last. */
export function pathTo(end: Branch): Branch[] {
  const path: Branch[] = [];
  for (let at = end; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/** The moves that follow a branch when no variation is taken. */
export function lineAfter(start: Branch): Branch[] {
  const line: Branch[] = [];
  for (let at = start.children[0]; at; at = at.children[0]) line.push(at);
  return line;
}

/** The first move of the variation that a branch is in; none on the main line. */
export function variationOf(within: Branch): Branch | undefined {
  return pathTo(within).findLast((step) => step.parent?.children[0] !== step);
}

export function promote(end: Branch): void {
  for (const step of pathTo(end)) {
    prune(step);
    step.parent?.children.unshift(step);
  }
}

export function prune(cut: Branch): void {
  const siblings = cut.parent?.children ?? [];
  if (siblings.includes(cut)) siblings.splice(siblings.indexOf(cut), 1);
}
