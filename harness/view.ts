import type { Page } from "puppeteer-core";
import { until } from "./until";

/** tsx wraps named functions in a helper that does not exist in the browser. */
export function callExpression(func: (...args: never[]) => unknown, ...args: string[]): string {
  return `((__name) => (${func})(${args.join(", ")}))((func) => func)`;
}

/** A popup or workbench, driven through its DOM, which is the only way into a real popup in Firefox. */
export class View {
  /** `windowExpression` finds the view's window from `host`. */
  constructor(
    private readonly host: Page,
    private readonly windowExpression: string,
  ) {}

  run<Args extends unknown[], Result>(
    func: (view: typeof window, ...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    const values = args.map((value) => JSON.stringify(value) ?? "undefined");
    return this.host.evaluate(callExpression(func as never, this.windowExpression, ...values)) as Promise<
      Awaited<Result>
    >;
  }

  /** The visible text of everything that matches, on one line. */
  text(selector = "body"): Promise<string> {
    return this.run((view, wanted) => {
      const visible = [...view.document.querySelectorAll<HTMLElement>(wanted)].filter((element) =>
        element.checkVisibility(),
      );
      return visible
        .map(({ innerText }) => innerText)
        .join(" ")
        .replace(/\s+/g, " ")
        .trim();
    }, selector);
  }

  async waitFor(expected: string | RegExp, selector = "body", patienceMs?: number): Promise<string> {
    let last = "";
    const look = async (): Promise<string | undefined> => {
      last = await this.text(selector);
      return (typeof expected === "string" ? last.includes(expected) : expected.test(last)) ? last : undefined;
    };
    return until(String(expected), look, patienceMs).catch((cause) => {
      throw new Error(`Expected ${selector} to show ${expected}, but it shows: ${last.slice(0, 3_000)}`, { cause });
    });
  }

  /** Clicks the control whose text or label starts with `name`. An exact match comes first. */
  async click(name: string): Promise<void> {
    await until(`a control named ${name}`, () =>
      this.run((view, wanted) => {
        const controls = [
          ...view.document.querySelectorAll<HTMLElement>("button:enabled, summary, label, [role=option]"),
        ].filter((element) => element.checkVisibility());
        const nameOf = (element: HTMLElement): string => (element.ariaLabel ?? element.innerText).trim();
        const control =
          controls.find((element) => nameOf(element) === wanted) ??
          controls.find((element) => nameOf(element).startsWith(wanted));
        control?.click();
        return control !== undefined;
      }, name),
    );
  }

  async fill(selector: string, value: string, submit = false): Promise<void> {
    const find = `the field ${selector}`;
    await until(find, () =>
      this.run(
        async (view, wanted, text, isSubmitted) => {
          const field = [...view.document.querySelectorAll<HTMLInputElement>(wanted)].find((element) =>
            element.checkVisibility(),
          );
          if (!field) return false;
          field.value = text;
          for (const type of ["input", "change"]) field.dispatchEvent(new view.Event(type, { bubbles: true }));
          await new Promise((resolve) => view.setTimeout(resolve, 0));
          if (isSubmitted) field.form?.requestSubmit();
          return true;
        },
        selector,
        value,
        submit,
      ),
    );
  }

  /** Drops a file on an element, or hands it to a file input. */
  async giveFile(selector: string, name: string, content: string | Uint8Array): Promise<void> {
    const base64 = Buffer.from(content).toString("base64");
    await until(selector, () =>
      this.run(
        (view, wanted, fileName, encoded) => {
          const target = [...view.document.querySelectorAll<HTMLInputElement>(wanted)].find((element) =>
            element.checkVisibility(),
          );
          if (!target) return false;
          const dataTransfer = new view.DataTransfer();
          dataTransfer.items.add(new view.File([view.Uint8Array.fromBase64(encoded)], fileName));
          if (target.type === "file") target.files = dataTransfer.files;
          target.dispatchEvent(
            target.type === "file"
              ? new view.Event("change", { bubbles: true })
              : new view.DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }),
          );
          return true;
        },
        selector,
        name,
        base64,
      ),
    );
  }
}
