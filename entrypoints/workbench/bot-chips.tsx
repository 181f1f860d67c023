import type { JSX } from "preact";
import { BotPicker } from "../../components/bot-picker";

type Props = { names: string[]; ownBots: string[]; onAdd(name: string): void; onRemove(name: string): void };

export function BotChips({ names, ownBots, onAdd, onRemove }: Props): JSX.Element {
  return (
    <>
      {names.map((name) => (
        <button key={name} type="button" class="chip" aria-label={`Remove ${name}`} onClick={() => onRemove(name)}>
          {name} <span aria-hidden="true">×</span>
        </button>
      ))}
      <BotPicker label="Add a bot" ownBots={ownBots} onPick={onAdd} />
    </>
  );
}
