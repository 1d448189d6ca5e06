// Keeps an open page up to date. The template tag `follow` names the page's topics, and this asks for their digests
// while the tab is in view. When one changes, the parts marked data-follows are fetched again, and listeners are called.

import { Gone, ask } from "../requests.js";
import { arrive, moveTo } from "./moving.js";
import { showNews } from "./news.js";
import { showLostTouch } from "./notice.js";
import { updateParts } from "./parts.js";

const PATIENCE_MS = 10_000;

const page = JSON.parse(document.getElementById("feed").textContent);
const url = new URL(page.url, location);
const pagesTopics = url.searchParams.get("topics").split(" ");
const followers = [];
let known = page.digests;
let queue = Promise.resolve();
let timer;

const differences = (before, after) => Object.keys(after).filter((topic) => after[topic] !== before[topic]);

/** One at a time, so that an older answer never replaces a newer. */
function inTurn(job) {
  queue = queue.then(job).catch((error) => {
    showLostTouch(error.message, page.logIn);
    if (error instanceof Gone) document.dispatchEvent(new Event("feed:gone"));
  });
  return queue;
}

/**
 * Calls `listener(changed)` with the set of topics that have changed. If it returns false, or throws a sentence, it is
 * called again after the next check. Returns a function that calls it now, and resolves once that is done.
 * A part that any page may have can name its own `topics`, in place of the page's.
 */
export function follow(listener, topics = pagesTopics) {
  url.searchParams.set("topics", [...new Set([...url.searchParams.get("topics").split(" "), ...topics])].join(" "));
  // One that joins late has missed nothing.
  const changed = new Set(differences(page.digests, known).filter((topic) => topics.includes(topic)));
  const follower = { listener, topics, changed, isDue: changed.size > 0 };
  followers.push(follower);
  return () => {
    follower.isDue = true;
    return inTurn(() => tell(follower));
  };
}

export const checkNow = () => inTurn(() => check({}));
// When many pages have fallen behind at once, the server has them take turns, and meanwhile answers with nothing.
const checkByTheClock = () => inTurn(() => check(page.canWait ? { "Can-Wait": "true" } : {}));

async function tell(follower) {
  if (!follower.isDue) return;
  follower.isDue = false;
  let isDone = false;
  try {
    isDone = (await follower.listener(follower.changed)) !== false;
  } finally {
    if (isDone) follower.changed = new Set();
    else follower.isDue = true;
  }
}

async function check(headers) {
  clearTimeout(timer);
  if (document.hidden) return;
  timer = setTimeout(checkByTheClock, page.everyMs);
  const response = await ask(url, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 204) return;
  const { user = null, moved, digests, news } = await response.json();
  if (user !== page.user) throw new Error("Someone else has logged in with this browser.");
  if (moved) return moveTo(moved, page.party);
  if (news) showNews(news);
  const changed = differences(known, digests);
  known = digests;
  for (const follower of followers) {
    const followed = changed.filter((topic) => follower.topics.includes(topic));
    for (const topic of followed) follower.changed.add(topic);
    follower.isDue ||= followed.length > 0;
  }
  for (const follower of followers) await tell(follower);
  showLostTouch(null);
}

// The address of a page that answered a form may take nothing but that form.
if (page.canBeFetched) follow((changed) => updateParts(changed, page.isWhole));
timer = setTimeout(checkByTheClock, page.everyMs);
document.addEventListener("visibilitychange", checkNow);
addEventListener("online", checkNow);
arrive();
