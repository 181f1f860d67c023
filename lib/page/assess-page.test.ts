import { expect, test } from "vitest";
import { botNamed } from "../robots/bots";
import { assessPage } from "./assess-page";

const fileOf = (text) => ({
  hops: [{ url: "https://a.test/robots.txt", status: 200 }],
  failure: null,
  contentType: "text/plain",
  body: new TextEncoder().encode(text),
  fetchedAt: 0,
});
const assess = (file, path, bot) => assessPage({ url: `https://a.test${path}`, file }, botNamed(bot));

test("a verdict is reused only for the same file, URL and bot", () => {
  const file = fileOf("User-agent: GPTBot\nDisallow: /a");
  expect(assess(file, "/a", "GPTBot").verdict).toBe(assess(file, "/a", "GPTBot").verdict);
  const others = [
    [fileOf(""), "/a", "GPTBot"],
    [file, "/b", "GPTBot"],
    [file, "/a", "Googlebot"],
  ];
  for (const other of others) {
    expect(assess(file, "/a", "GPTBot").answer).toBe("blocked");
    expect(assess(...other)).toMatchObject({ verdict: { state: "allowed" }, barrier: null });
  }
});
