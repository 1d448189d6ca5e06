/** A tab's title is its news: a dot to the eye, and its description to a screen reader. */
export function showNews(news) {
  for (const tab of document.querySelectorAll("[data-news]")) {
    const words = news[tab.dataset.news];
    if (!words) tab.removeAttribute("title");
    else if (tab.title !== words) tab.title = words;
  }
}
