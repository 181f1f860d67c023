import { originOf, pathOf } from "../../robots/urls";

/** How a redirect's or a canonical's target differs from the page. Each kind has a cause of its own. */
type Move = "home" | "scheme" | "host" | "spelling" | "query" | "page";

const spelt = (path: string): string => path.toLowerCase().replace(/\/?(?:index\.\w+)?(?=\?|$)/, "");

export function moveOf(from: string, to: string): Move {
  const [path, target] = [pathOf(from), pathOf(to)];
  if (originOf(from) !== originOf(to) && new URL(from).host !== new URL(to).host) return "host";
  if (path === target) return "scheme";
  if (spelt(path) === spelt(target)) return "spelling";
  if (path.split("?")[0] === target.split("?")[0]) return "query";
  return target === "/" ? "home" : "page";
}
