// Says when the page has lost touch, and why.

const notice = Object.assign(document.createElement("p"), { className: "feed-notice", ariaLive: "polite" });
document.body.append(notice);
let said = null;

/** A `reason` of null takes the notice away. */
export function showLostTouch(reason, logInUrl) {
  if (reason === said) return;
  said = reason;
  notice.replaceChildren(reason ? `This page is not up to date. ${reason} ` : "");
  if (reason?.includes("logged out")) {
    notice.append(Object.assign(document.createElement("a"), { href: logInUrl, target: "_blank", textContent: "Log in" }));
  }
}
