// How a page reaches Manawell and moves between addresses. The browser edition puts its own file in place of this one.

/** Takes and gives what `fetch` does. */
export const ask = (url, options) => fetch(url, options);

/** The address of the page that is shown. */
export const address = () => new URL(location.href);

/** Changes the page's query without leaving it. */
export const setQuery = (query) => history.replaceState(null, "", `?${query}`);

export const goTo = (url) => location.assign(url);

/** Fits the addresses in parsed markup to this edition. */
export const adopt = (content) => content;

/** Small texts that outlast the page, such as a draft. */
export const remembered = localStorage;
