#!/usr/bin/env node
import { type Command, CommanderError, Option, program } from "commander";
import { messageOf } from "../lib/text/format";
import { version } from "../package.json";
import { EXIT, UsageError, warn } from "./output";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function command(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("--json", "print JSON")
    .optionsGroup("Staging credentials:")
    .option("--auth-origin <origin>", "the only origin that receives them")
    .option("--basic-auth <user:password>", "send Basic authentication")
    .option("--header <name: value>", "send an extra header (repeatable)", collect)
    .optionsGroup("Options:");
}

function botOption(fallback: string): Option {
  return new Option("--bot <name>", `a crawler's name or token (repeatable; default: ${fallback})`).argParser(collect);
}

function finish(code: number): void {
  process.exitCode = code;
}

program
  .name("robots-lens")
  .description("Tells whether a crawler may fetch a URL, and why.")
  .version(version)
  .addHelpText("after", "\nExit code 0: all is as expected. 1: something was found. 2: misuse, or could not check.")
  // A mistyped option's value may be a password.
  .configureOutput({
    outputError: (text) =>
      warn(
        text
          .trim()
          .replace(/('--?[\w-]+)=[^\n]*'/, "$1'")
          .replaceAll("\n", " "),
      ),
  })
  .exitOverride();

// Each command is loaded when it is run, so that `check` starts without the XML parser or the lint rules.
command("check [urls...]", "may the bot fetch these URLs?")
  .addOption(botOption("Googlebot"))
  .option("--robots <file>", "judge against this file in place of each site's own")
  .option("--urls <file>", "a list, CSV or TSV of URLs; - for standard input")
  .option("--site <origin>", "the site that bare paths belong to")
  .addOption(
    new Option("--expect <verdict>", "exit 1 unless every URL has this verdict").choices(["allowed", "blocked"]),
  )
  .action(async (urls, options) => finish(await (await import("./check")).check(urls, options)));

command("lint <file|url>", "find mistakes in a robots.txt").action(async (name, options) =>
  finish(await (await import("./lint")).lint(name, options)),
);

command("diff <before> <after>", "compare two files or URLs by meaning")
  .addOption(botOption("all bots"))
  .action(async (before, after, options) => finish(await (await import("./diff")).diff(before, after, options)));

command("sitemap <url>", "find the URLs in a site's sitemaps that robots.txt blocks")
  .addOption(botOption("Googlebot"))
  .action(async (url, options) => finish(await (await import("./sitemap")).sitemap(url, options)));

// A closed pipe, as with `| head`, leaves the run unfinished.
process.stdout.on("error", () => process.exit(EXIT.unchecked));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError))
    warn(error instanceof UsageError ? error.message : `Unexpected error: ${messageOf(error)}`);
  finish(error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.unchecked);
}
