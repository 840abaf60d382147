/** @import { App } from "../main.js" */
/** @import { Child } from "../core/dom.js" */
import { linkTo } from "../core/address.js";
import { t } from "../core/boot.js";
import { el, find } from "../core/dom.js";
import { openDialog } from "../page/dialog.js";
import { checkbox } from "../page/fields.js";
import { download } from "./download.js";
import { embedSnippet } from "./embed.js";
import { travelling, writeSceneFile } from "./scene-file.js";

/**
 * Copies the link, and offers the scene as an embed and as a file.
 * @param {App} app
 */
export function openShare({ store }) {
  const state = travelling(store);
  const { url, whole } = linkTo(state);
  const save = () =>
    download(new Blob([writeSceneFile(state)], { type: "application/json" }), "kernelscope-scene.json");
  const saveButton = el(
    "button",
    { type: "button", id: "save-scene", class: whole ? "button" : "button primary", onclick: save },
    t("share.save"),
  );
  const open = el(
    "button",
    { type: "button", class: "button", onclick: () => find("#import").click() },
    t("share.open"),
  );
  const file = section(
    t("share.file"),
    el("p", { class: "hint" }, t(whole ? "share.file.hint" : "share.tooLarge")),
    el("div", { class: "row" }, saveButton, open),
  );
  if (!whole) {
    openDialog("share-dialog", t("share.title"), file);
    return saveButton.focus();
  }

  const link = copyField(el("input", { type: "text", id: "share-link" }), t("share.link"), t("share.link.hint"));
  link.field.value = url;
  const embed = copyField(el("textarea", { id: "share-embed", rows: 3 }), t("share.embed"), t("share.embed.hint"));
  /** @param {boolean} withControls */
  const showSnippet = (withControls) => {
    embed.field.value = embedSnippet(state, withControls) ?? "";
    embed.status.textContent = t("share.embed.hint");
  };
  showSnippet(false);
  const controls = checkbox(t("share.controls"), showSnippet, "embed-controls");
  const embedding = section(t("share.embed"), embed.row, el("div", { class: "row" }, embed.status, controls.element));
  embedding.hidden = embed.field.value === "";
  openDialog("share-dialog", t("share.title"), section(t("share.link"), link.row, link.status), embedding, file);
  link.copy();
}

/**
 * @param {string} title
 * @param {...Child} content
 */
function section(title, ...content) {
  return el("section", { class: "share-section" }, el("h3", {}, title), ...content);
}

/**
 * A text with a button that copies it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} label
 * @param {string} hint
 */
function copyField(field, label, hint) {
  Object.assign(field, { readOnly: true, ariaLabel: label, spellcheck: false });
  const status = el("p", { class: "hint", role: "status" }, hint);
  const copy = () => {
    field.focus();
    field.select();
    field.scrollTo(0, 0);
    // Unlike navigator.clipboard, this works over plain HTTP.
    const copied = document.execCommand("copy");
    status.replaceChildren(el("strong", {}, t(copied ? "share.copied" : "share.copyByHand")), ` ${hint}`);
  };
  const button = el("button", { type: "button", class: "button", onclick: copy }, t("share.copy"));
  return { field, status, copy, row: el("div", { class: "copy-row" }, field, button) };
}
