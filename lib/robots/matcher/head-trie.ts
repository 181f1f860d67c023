import { beats, type Pattern } from "./pattern";
import { PieceIndex } from "./piece-index";

type Node = {
  /** The node stands for the first `depth` characters of `text`. */
  text: string;
  depth: number;
  /** By the character that follows. */
  children: Map<number, Node> | undefined;
  /** The strongest pattern that is this prefix and nothing more. */
  plain: Pattern | undefined;
  /** Patterns that go on with `*` or `$`, and their index once a path has come this far. */
  rest: Pattern[] | undefined;
  restIndex: PieceIndex | undefined;
};

function createNode(text: string, depth: number): Node {
  return { text, depth, children: undefined, plain: undefined, rest: undefined, restIndex: undefined };
}

function adopt(parent: Node, child: Node): Node {
  parent.children ??= new Map();
  parent.children.set(child.text.charCodeAt(parent.depth), child);
  return child;
}

/** How far `text` agrees with a child of `parent` that it has already chosen by one character. */
function sharedDepth(parent: Node, child: Node, text: string): number {
  const limit = Math.min(child.depth, text.length);
  let depth = parent.depth + 1;
  while (depth < limit && child.text.charCodeAt(depth) === text.charCodeAt(depth)) depth++;
  return depth;
}

/** A radix trie over the patterns' heads. One walk along a path visits every head that it starts with. */
export class HeadTrie {
  private readonly root: Node = createNode("", 0);

  constructor(patterns: readonly Pattern[]) {
    for (const pattern of patterns) {
      const node = this.nodeFor(pattern.head);
      if (pattern.anchored || pattern.pieces.length > 0) {
        node.rest ??= [];
        node.rest.push(pattern);
      } else if (beats(pattern, node.plain)) {
        node.plain = pattern;
      }
    }
  }

  private nodeFor(head: string): Node {
    let node = this.root;
    while (node.depth < head.length) {
      const child = node.children?.get(head.charCodeAt(node.depth));
      if (!child) return adopt(node, createNode(head, head.length));
      const depth = sharedDepth(node, child, head);
      if (depth === child.depth) {
        node = child;
      } else {
        node = adopt(node, createNode(head, depth));
        adopt(node, child);
      }
    }
    return node;
  }

  strongest(path: string): Pattern | undefined {
    let best: Pattern | undefined;
    for (let node = this.root; ;) {
      if (node.plain !== undefined && beats(node.plain, best)) best = node.plain;
      if (node.rest !== undefined) {
        node.restIndex ??= new PieceIndex(node.rest);
        best = node.restIndex.strongest(path, node.depth, best);
      }
      const child = node.depth < path.length ? node.children?.get(path.charCodeAt(node.depth)) : undefined;
      if (child === undefined || sharedDepth(node, child, path) < child.depth) return best;
      node = child;
    }
  }
}
