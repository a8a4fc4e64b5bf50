// The cards of a game with a friend: the link to send, and the notice that a link is not the latest.

import { addressOf } from "../address.js";
import { button, byId, copyButton, find, setText } from "../dom.js";
import { Correspondence } from "../modes/correspondence.js";
import { modeAt } from "../modes/navigation.js";
import { session } from "../session.js";

export function mountCorrespondence() {
  const current = () => (session.match instanceof Correspondence ? session.match : null);
  const link = find("friend-link", HTMLInputElement);
  copyButton("copy-friend-link", link);
  link.addEventListener("focus", () => link.select());
  button("open-latest", () => {
    const { later } = current() ?? {};
    if (later) session.open((signal) => modeAt(addressOf(later.link), signal), false);
  });
  button("keep-this", () => current()?.playOnFromHere());
  // The friend's answer is most often opened in another tab.
  addEventListener("storage", () => session.notify());

  session.subscribe(() => {
    const match = current();
    byId("send-link").hidden = !match?.awaitsFriend;
    byId("older-link").hidden = !match?.later;
    if (!match) return;
    if (link.value !== match.link) link.value = match.link;
    setText(byId("send-link-text"), instructionOf(match));
    setText(byId("older-link-text"), match.isOlder
      ? "This is an older link of this game. This browser has seen a later one."
      : "This link does not follow from the game that this browser has seen.");
  });
}

/** @param {Correspondence} match */
function instructionOf({ friendsName, outcome, terms, player }) {
  const friend = friendsName.replace(/^Your friend$/, "your friend");
  if (outcome?.status === "timeout") return `Send ${friend} this link. If they moved in time, their link still counts.`;
  if (outcome) return `Send ${friend} this link, to show how the game ended.`;
  return `Send ${friend} this link${terms.offered === player ? ", with your offer of a draw" : ""}. Then open the one that comes back.`;
}
