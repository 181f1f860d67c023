import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

export function download(name: string, type: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function readFile(file: File, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes) throw new Error(`${file.name} is larger than the limit of ${maxBytes / 2 ** 20} MiB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  return (
    <label class="file-button">
      {label}
      <input
        type="file"
        class="hidden-label"
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
          // Choosing the same file again must count as a change.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** Takes a dropped file before an editor inside can paste it. */
export function DropZone({ children, onFile }: { children: ComponentChildren; onFile(file: File): void }): JSX.Element {
  const [isOver, setOver] = useState(false);
  function handle(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
  }
  return (
    <div
      class={isOver ? "stack dropping" : "stack"}
      onDragOverCapture={handle}
      onDragLeaveCapture={handle}
      onDropCapture={handle}
    >
      {children}
    </div>
  );
}
