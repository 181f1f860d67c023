import { type Chunks, UnreadableGzip, unpack } from "../../lists/unpack";
import { exampleOf } from "../hide-addresses";
import { csvFormat } from "./csv-format";
import { type Entry, type Format, type ProblemCause, UnreadableLog } from "./entry";
import { forEachLine } from "./for-each-line";
import { jsonFormat } from "./json-format";
import { PATTERN_FORMATS } from "./pattern-formats";
import { w3cFormat } from "./w3c-format";

/** What was read of one file. `lines` leaves out blank lines, comments and headers. */
export type FileSummary = {
  name: string;
  formats: string[];
  lines: number;
  unread: number;
  examples: { line: number; text: string }[];
  problem: ProblemCause | null;
};

const EXAMPLES = 3;
/** We give up on a file once it has this many lines, and this many more for each request in it. */
const PATIENCE = { lines: 20_000, perRequest: 100 };
const MAX_TITLE_LINES = 10;
const MAX_ROW_LENGTH = 16_384;

/** Reads each line in the format of the last one, or else finds its format, since logs get joined end to end. */
class LogReader {
  private readonly headerless = [...PATTERN_FORMATS, jsonFormat()];
  private format: Format | undefined;
  private lineNumber = 0;
  private unfinished: string | undefined;
  private entries = 0;
  private hasAgents = false;
  private lacksAgents = false;
  private isBinary = false;

  constructor(
    private readonly summary: FileSummary,
    private readonly onEntry: (entry: Entry) => void,
  ) {}

  take(text: string): void {
    if (++this.lineNumber > PATIENCE.lines + PATIENCE.perRequest * this.entries)
      throw new UnreadableLog(this.entries === 0 && this.summary.unread > 0 ? this.whyUseless() : "few-requests");
    if (text === "" || text.trim() === "") return;
    const line = this.unfinished === undefined ? text : this.continued(this.unfinished, text);
    const result = this.format?.read(line) ?? this.readAnew(line);
    if (result === "no-entry") return;
    if (result === "unfinished" && line.length < MAX_ROW_LENGTH) this.unfinished = line;
    else if (result === null || typeof result === "string") this.countUnread(line, result === "no-agent");
    else {
      this.summary.lines++;
      this.entries++;
      this.hasAgents ||= result.agent.length > 1;
      this.onEntry(result);
    }
  }

  finish(): void {
    if (this.unfinished !== undefined) this.countUnread(this.unfinished);
    if (!this.hasAgents) throw new UnreadableLog(this.whyUseless());
  }

  private whyUseless(): ProblemCause {
    if (this.entries > 0 || this.lacksAgents) return "no-user-agent";
    if (this.summary.lines === 0) return "empty";
    return this.isBinary ? "not-text" : "unknown-format";
  }

  /** A cell may hold a line break, but a quote that never closes must not swallow the rows after it. */
  private continued(start: string, line: string): string {
    this.unfinished = undefined;
    const alone = this.format?.read(line);
    if (!alone || typeof alone === "string") return `${start} ${line}`;
    this.countUnread(start);
    return line;
  }

  private readAnew(line: string): ReturnType<Format["read"]> {
    for (const format of this.headerless) {
      const result = format.read(line);
      if (result === null) continue;
      if (result !== "no-agent") this.use(format);
      return result;
    }
    // Further down, a faulty row with a cell such as "page" must not pass for a header.
    const announced = w3cFormat(line) ?? csvFormat(line, this.entries > 0);
    if (!announced) return line.startsWith("#") ? "no-entry" : null;
    const isBelowTitle = announced.name === "CSV" && !this.format && this.summary.lines <= MAX_TITLE_LINES;
    if (isBelowTitle && !this.lacksAgents) Object.assign(this.summary, { lines: 0, unread: 0, examples: [] });
    this.use(announced);
    return "no-entry";
  }

  private use(format: Format): void {
    this.format = format;
    if (!this.summary.formats.includes(format.name)) this.summary.formats.push(format.name);
  }

  private countUnread(line: string, lacksAgent = false): void {
    const { summary } = this;
    summary.lines++;
    summary.unread++;
    this.lacksAgents ||= lacksAgent;
    this.isBinary ||= line.includes("\0");
    if (summary.examples.length < EXAMPLES) summary.examples.push({ line: this.lineNumber, text: exampleOf(line) });
  }
}

/** Hands over each request in a file, plain or gzipped, in any format that we know. */
export async function readLog(name: string, chunks: Chunks, onEntry: (entry: Entry) => void): Promise<FileSummary> {
  const summary: FileSummary = { name, formats: [], lines: 0, unread: 0, examples: [], problem: null };
  const reader = new LogReader(summary, onEntry);
  try {
    await forEachLine(unpack(chunks), (line) => reader.take(line));
    reader.finish();
  } catch (error) {
    if (!(error instanceof UnreadableLog || error instanceof UnreadableGzip)) throw error;
    summary.problem = error.cause;
  }
  return summary;
}
