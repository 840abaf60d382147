/** @import { App } from "../app.js" */

import { publicLinkTo } from "../../state/address.js";
import { t } from "../../state/boot.js";
import { travelling, writeSceneFile } from "../../state/scene-file.js";
import { openDialog } from "../../widgets/dialog.js";
import { el, fill, find, onChange, onClick } from "../../widgets/dom.js";
import { download, offerDownload } from "./download.js";
import { embedSnippet } from "./embed.js";
import { webPage } from "./web-page.js";

/** The names and addresses that mean the computer itself. */
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * Copies the link, and offers the scene as an embed, a web page and a file.
 * @param {App} app
 */
export function openShare({ store, transport }) {
  const state = travelling({ scene: store.accepted, options: store.options });
  const { url, whole } = publicLinkTo(state);
  openDialog("share-dialog");
  const save = onClick("#save-scene", () =>
    download(new Blob([writeSceneFile(state)], { type: "application/json" }), "kernelscope-scene.json"),
  );
  onClick("#open-scene", () => find("#import").click());
  offerDownload(find("#save-page"), () => webPage({ store, transport }), find("#page-section .verdict"));
  if (!whole) {
    for (const part of ["#link-section", "#embed-section"]) find(part).remove();
    find("#page-section").before(find("#file-section"));
    fill(find("#file-section .hint"), t("share.tooLarge"));
    save.classList.add("primary");
    return save.focus();
  }

  const { hostname, protocol } = new URL(url);
  const loopback = LOOPBACK.test(hostname);
  find("#share-loopback").hidden = !loopback;
  find("#share-insecure").hidden = protocol !== "http:";
  find("#save-page").classList.toggle("primary", loopback);

  const [link, embed] = [find("#share-link", HTMLInputElement), find("#share-embed", HTMLTextAreaElement)];
  /** @param {{checked: boolean}} controls */
  const showSnippet = ({ checked }) => {
    embed.value = embedSnippet(state, checked) ?? "";
    fill(find("#embed-section .hint"), t("share.embed.hint"));
  };
  showSnippet({ checked: false });
  onChange("[name=embed-controls]", showSnippet);
  find("#embed-section").hidden = embed.value === "";
  link.value = url;
  offerCopy("#embed-section", embed, t("share.embed.hint"));
  offerCopy("#link-section", link, t("share.link.hint")).click();
}

/**
 * Makes a section's button copy its field, and returns the button.
 * @param {string} section
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} hint
 */
function offerCopy(section, field, hint) {
  return onClick(`${section} button`, () => {
    field.focus();
    field.select();
    field.scrollTo(0, 0);
    // Unlike navigator.clipboard, this works over plain HTTP.
    const copied = document.execCommand("copy");
    fill(find(`${section} .hint`), el("strong", {}, t(copied ? "share.copied" : "share.copyByHand")), ` ${hint}`);
  });
}
