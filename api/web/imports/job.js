// The import under way. It goes on while the user looks at other screens.

import { onUserChange } from "../api/session.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { explain } from "../ui/problems.js";
import { go } from "../ui/router.js";
import { isCancelled, toast } from "../ui/toast.js";
import { importAll, isArchive } from "./archives.js";

/** @import { Visibility } from "openapi" */
/** @import { Line } from "./archives.js" */
/** @typedef {{ visibility: Visibility, replace: boolean }} Wishes */

const MOST_LISTED = 200;

/** What has become of the latest files. Each screen with an importer shows it. */
export const report = h("div");
/** Has the event `done`. */
export const imports = new EventTarget();
/** @type {AbortController | undefined} */
let running;

addEventListener("beforeunload", (event) => running && event.preventDefault());
onUserChange((cause) => {
  if (cause === "new guest" || cause === "renamed") return;
  running?.abort();
  fill(report);
});

/** @type {(files: File[], wishes: Wishes) => Promise<void>} */
export async function startImport(files, wishes) {
  if (running) return toast(t("An import is under way. Wait for its end."), true);
  const [{ signal }, tally] = [(running = new AbortController()), new Tally(files, wishes)];
  try {
    await importAll(files, wishes, (line) => tally.count(line), signal);
    tally.conclude();
  } catch (error) {
    if (!isCancelled(error)) fail(explain(error));
  }
  running = undefined;
  report.querySelector("progress")?.remove();
  imports.dispatchEvent(new Event("done"));
}

/** @param {string} reason */
function fail(reason) {
  const problem = h("p", { class: "problem", role: "alert" }, reason);
  report.append(problem);
  if (problem.isConnected) problem.scrollIntoView({ block: "nearest" });
  else toast(reason, true);
}

class Tally {
  counts = { imported: 0, duplicate: 0, replaced: 0, refused: 0 };
  /** @type {Line | undefined} */
  latest;
  isInDoubt = false;
  summary = h("p", {}, t("Sending…"));
  refusals = h("ul", { class: "refusals", "aria-label": t("Refused") });
  differing = h("ul", { class: "refusals", "aria-label": t("Different from before") });

  /**
   * @param {File[]} files
   * @param {Wishes} wishes
   */
  constructor(files, wishes) {
    this.files = files;
    this.wishes = wishes;
    this.progress = h("progress", { max: files.length, "aria-label": t("Importing") });
    fill(report, this.progress, this.summary, this.refusals, this.differing);
  }

  get total() {
    return Object.values(this.counts).reduce((sum, count) => sum + count);
  }

  /** @param {Line} line */
  count(line) {
    const { file, status, detail } = (this.latest = line);
    this.counts[status]++;
    this.isInDoubt ||= status === "duplicate" && line.isResent === true;
    // How many an archive holds is not known before its end.
    if (!this.files.some(isArchive)) this.progress.value = this.total;
    const replaced = this.wishes.replace && t("Replaced: {replaced}.", this.counts);
    fill(
      this.summary,
      t("Imported: {imported}. There already: {duplicate}. Refused: {refused}.", this.counts),
      replaced && ` ${replaced}`,
      this.isInDoubt &&
        ` ${t("They had to be sent again, so those that arrived the first time count as there already.")}`,
    );
    const list = status === "refused" ? this.refusals : this.differing;
    if (detail && status !== "replaced" && list.childElementCount < MOST_LISTED)
      list.append(h("li", {}, h("bdi", {}, file), " ", h("small", {}, detail)));
  }

  /** A single record opens at once. */
  conclude() {
    const { files, wishes, latest } = this;
    const isSingle = files.length === 1 && !files.some(isArchive) && this.total === 1;
    this.summary.role = "status";
    if (this.differing.childElementCount > 0 && !wishes.replace)
      report.append(button(t("Replace those that differ"), () => startImport(files, { ...wishes, replace: true })));
    if (!report.isConnected) return toast(this.summary.textContent ?? "");
    if (!isSingle || !latest || report.querySelector("button")) return;
    fill(report);
    if (!latest.game) return fail(latest.detail ?? "");
    go(`/games/${latest.game}`);
    if (latest.status === "duplicate") toast(t("You had imported this game before."));
  }
}
