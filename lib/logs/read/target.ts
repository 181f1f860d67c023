type Target = { host: string; path: string };

const REQUEST_LINE = /^[A-Z-]+ (.+?)(?: HTTP\/[\d.]+)?$/;
const FULL_URL = /^https?:\/\/(?:[^/?#@]*@)?([^/?#]+)(.*)$/i;
const WITHOUT_SCHEME = /^([\w.-]+\.[a-z][\w-]+(?::\d+)?)(\/.*)$/i;
const NO_TARGET: Target = { host: "", path: "" };

/** Reads a path, a URL with or without its scheme, or a whole request line. Null for any other text. */
export function readTarget(text: string): Target | null {
  const target = text.startsWith("/") ? text : (REQUEST_LINE.exec(text)?.[1] ?? text);
  if (target.startsWith("/")) return { host: "", path: target };
  if (target === "*" || target === "-") return NO_TARGET;
  const [, host, path = ""] = FULL_URL.exec(target) ?? WITHOUT_SCHEME.exec(target) ?? [];
  return host === undefined ? null : { host, path: path.startsWith("/") ? path : `/${path}` };
}
