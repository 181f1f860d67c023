import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ANY_BOT, catalogueWith, isToken, PURPOSES } from "../lib/robots/bots";
import { PURPOSE_NAMES } from "../lib/text/bots";

type Props = { label: string; ownBots: string[]; onPick(name: string): void };
type Choice = { name: string; detail: string };

function choicesFor(query: string, ownBots: string[]): Choice[] {
  const wanted = query.trim().toLowerCase();
  const choices = catalogueWith(ownBots)
    .sort((one, other) => PURPOSES.indexOf(one.purpose) - PURPOSES.indexOf(other.purpose))
    .map(({ name, operator, purpose }) => ({
      name,
      detail: [operator, PURPOSE_NAMES[purpose]].filter(Boolean).join(" · "),
    }))
    .concat({ name: ANY_BOT.name, detail: "Any bot that the file does not name" })
    .filter(({ name, detail }) => `${name} ${detail}`.toLowerCase().includes(wanted));
  const exact = choices.filter(({ name }) => name.toLowerCase() === wanted);
  const custom =
    exact.length === 0 && isToken(query.trim()) ? [{ name: query.trim(), detail: "Add as your own bot" }] : [];
  return [...exact, ...choices.filter((choice) => !exact.includes(choice)), ...custom];
}

function Search({ ownBots, onPick, onClose }: Omit<Props, "label"> & { onClose(): void }): JSX.Element {
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const choices = choicesFor(query, ownBots);
  useLayoutEffect(() => input.current?.focus(), []);
  useLayoutEffect(() => document.getElementById(`bot-${active}`)?.scrollIntoView({ block: "nearest" }), [active]);

  function onKeyDown(event: KeyboardEvent): void {
    const choice = choices[active];
    if (event.key === "ArrowDown") setActive(Math.min(active + 1, choices.length - 1));
    else if (event.key === "ArrowUp") setActive(Math.max(active - 1, 0));
    else if (event.key === "Enter" && choice) onPick(choice.name);
    else if (event.key === "Escape") onClose();
    else return;
    event.preventDefault();
  }
  return (
    <div class="picker-panel stack tight">
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label="Search bots, or type your own token"
        placeholder="Search bots, or type your own token"
        aria-expanded="true"
        aria-controls="bot-choices"
        aria-activedescendant={choices[active] && `bot-${active}`}
        value={query}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      {choices.length === 0 && <p class="muted">A token has only letters, digits, spaces, dots, _ and -.</p>}
      <div id="bot-choices" role="listbox" aria-label="Bots" tabIndex={-1}>
        {choices.map(({ name, detail }, at) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the search field handles the keys
          <div
            key={name}
            id={`bot-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onClick={() => onPick(name)}
          >
            <span>{name}</span>
            <span class="muted small clip">{detail}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

/** A button that opens a searchable list of the catalogue and the user's own bots. */
export function BotPicker({ label, ownBots, onPick }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };
  const pick = (name: string): void => {
    close();
    onPick(name);
  };
  return (
    <div
      class="picker"
      onFocusOut={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget as Node) || setOpen(false)}
    >
      <button
        ref={button}
        type="button"
        title="Choose a bot"
        aria-haspopup="listbox"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <span class="clip">{label}</span>
      </button>
      {isOpen && <Search ownBots={ownBots} onPick={pick} onClose={close} />}
    </div>
  );
}
