#!/usr/bin/env node
import { CommanderError, program } from "commander";
import { messageOf } from "../lib/text/format";
import { version } from "../package.json";
import { defineAudit } from "./audit/command";
import { defineBots } from "./bots/command";
import { defineCheck } from "./check/command";
import { finish } from "./define-command";
import { defineDiff } from "./diff/command";
import { defineLint } from "./lint/command";
import { defineLogs } from "./logs/command";
import { credentialWatch } from "./network";
import { EXIT, UsageError, warn } from "./output";
import { defineRedirects } from "./redirects/command";
import { refuseSlips } from "./refuse-slips";
import { defineSitemap } from "./sitemap/command";
import { withoutLogin } from "./without-login";

program
  .name("robots-lens")
  .description("Tells whether a crawler may fetch a URL, and why.")
  .version(version)
  .addHelpText("after", "\nExit code 0: all is as expected. 1: something was found. 2: misuse, or could not check.")
  // What follows the name of a mistyped option may be a password, and so may an argument too many.
  .configureOutput({
    outputError: (text) =>
      warn(
        withoutLogin(
          text
            .trim()
            .replace(/(?<=unknown option ')(--[\w-]*|-.).*'/s, "$1'")
            .replace(/(?<=too many arguments.*? but got \d+):.*/s, ". Put quotes around a value with spaces.")
            .replaceAll("\n", " "),
        ),
      ),
  })
  .exitOverride();

// Each command is loaded when it is run, so that `check` starts without the XML parser or the lint rules.
defineCheck();
defineLint();
defineDiff();
defineSitemap();
defineRedirects();
defineBots();
defineAudit();
defineLogs();
program.commands.forEach(refuseSlips);

// A closed pipe, as with `| head`, leaves the run unfinished.
process.stdout.on("error", () => process.exit(EXIT.unchecked));

/** Whatever the command made of it, it did not look at what it was asked to. */
function failFor(credentialFault: string | null | undefined): void {
  if (!credentialFault) return;
  warn(credentialFault);
  finish(EXIT.unchecked);
}

try {
  await program.parseAsync();
  failFor(credentialWatch()?.describeNonUse());
} catch (error) {
  if (!(error instanceof CommanderError))
    warn(error instanceof UsageError ? error.message : `Unexpected error: ${withoutLogin(messageOf(error))}`);
  finish(error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.unchecked);
}
failFor(credentialWatch()?.describeRefusal());
