import type { JSX } from "preact";

type Props<Id extends string> = { names: Record<Id, string>; selected: Id; onSelect(id: NoInfer<Id>): void };

/** The attributes of the element that shows the selected tab. */
export function panelOf(selected: string): { id: string; role: "tabpanel"; tabIndex: 0; "aria-labelledby": string } {
  return { id: "panel", role: "tabpanel", tabIndex: 0, "aria-labelledby": `tab-${selected}` };
}

export function Tabs<Id extends string>({ names, selected, onSelect }: Props<Id>): JSX.Element {
  const ids = Object.keys(names) as Id[];
  function onKeyDown(event: KeyboardEvent): void {
    const at = ids.indexOf(selected);
    const target = { ArrowLeft: at - 1, ArrowRight: (at + 1) % ids.length, Home: 0, End: -1 }[event.key];
    const id = target === undefined ? undefined : ids.at(target);
    if (id === undefined) return;
    event.preventDefault();
    onSelect(id);
    document.getElementById(`tab-${id}`)?.focus();
  }
  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {ids.map((id) => (
        <button
          key={id}
          type="button"
          role="tab"
          id={`tab-${id}`}
          aria-selected={id === selected}
          aria-controls="panel"
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
        >
          {names[id]}
        </button>
      ))}
    </div>
  );
}
