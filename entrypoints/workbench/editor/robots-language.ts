import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import { lintGutter } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, highlightSpecialChars, keymap } from "@codemirror/view";
import { KNOWN_BOTS } from "../../../lib/robots/bots";
import { tokenise } from "../../../lib/robots/tokenise";
import { PURPOSE_NAMES } from "../../../lib/text/bots";

const DIRECTIVES = ["User-agent", "Disallow", "Allow", "Sitemap", "Crawl-delay"].map((label) => ({
  label,
  apply: `${label}: `,
}));
const BOTS = KNOWN_BOTS.filter(({ standing }) => standing !== "retired").map(
  ({ name, operator, purpose, standing }) => ({
    boost: standing === "major" ? 1 : 0,
    label: name,
    detail: `${operator}, ${PURPOSE_NAMES[purpose]}`,
  }),
);

/** Colours only the lines in sight. */
const highlighting = EditorView.decorations.of(({ state, viewport }) => {
  const marks = new RangeSetBuilder<Decoration>();
  for (let position = viewport.from; position <= viewport.to;) {
    const line = state.doc.lineAt(position);
    for (const { from, to, kind } of tokenise(line.text))
      marks.add(line.from + from, line.from + to, Decoration.mark({ class: `token-${kind}` }));
    position = line.to + 1;
  }
  return marks.finish();
});

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const [, isAgent, word] = /^\s*(user-agent\s*:\s*)?([\w-]*)$/i.exec(before) ?? [];
  if (word === undefined || (word === "" && !explicit)) return null;
  return { from: pos - word.length, options: isAgent ? BOTS : DIRECTIVES, validFor: /^[\w-]*$/ };
}

function acceptFirst(view: EditorView): boolean {
  return acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
}

export const robotsLanguage: Extension = [
  lintGutter(),
  highlighting,
  highlightActiveLine(),
  highlightSpecialChars(),
  // Nothing is selected until an arrow key asks for it, so Enter ends the line and leaves a typed name as it is.
  autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
  keymap.of([...searchKeymap, { key: "Tab", run: acceptFirst }]),
];
