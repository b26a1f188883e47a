import { causeOf } from "./background";
import type { Viewer } from "./viewer";

/** Opens a replay file that is dropped on the page or chosen in it. Nothing of it leaves the browser. */
export function openDroppedFiles(ready: Promise<{ viewer: Viewer; mostBytes: number }>, opened: () => void): void {
  const fault = document.querySelector<HTMLElement>("[data-fault]");
  if (fault === null) return;

  const open = async (files: FileList | null | undefined): Promise<void> => {
    const [file, ...others] = files ?? [];
    if (file === undefined) return;
    try {
      if (others.length > 0) throw new Error("a replay is one file, so drop one at a time");
      const { viewer, mostBytes } = await ready;
      if (file.size > mostBytes) throw new Error(`${file.name}: a replay has at most ${mostBytes / 2 ** 20} MiB`);
      const { match } = viewer.open({ bytes: new Uint8Array(await file.arrayBuffer()), name: file.name, lost: false });
      fault.hidden = true;
      opened();
      for (const stored of document.querySelectorAll("[data-stored]")) stored.remove();
      document.querySelector(".match")?.removeAttribute("hidden");
      document.title = `${match.title()}, from ${file.name}`;
      document.querySelector("h1")?.replaceChildren(document.title);
    } catch (error) {
      const kept = document.querySelector(".match:not([hidden])") ? " The match and the verdict below are still the earlier ones." : "";
      Object.assign(fault, { hidden: false, textContent: `That is not a whole replay, so it was not checked (${causeOf(error)}).${kept}` });
      fault.scrollIntoView({ block: "nearest" });
    }
  };

  const picker = document.querySelector<HTMLInputElement>("input[type=file]");
  picker?.addEventListener("change", () => void open(picker.files).then(() => (picker.value = "")));
  void open(picker?.files);
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files") !== true) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void open(event.dataTransfer.files);
    });
  }
}
