// Changing a page in place. The server has this file and page.js built in, so that they need no tools to build. The type
// checker reads their comments.

const dayParts = /** @type {const} */ ({ day: "numeric", month: "short", year: "numeric" });
const localDay = new Intl.DateTimeFormat(undefined, dayParts);
const localTime = new Intl.DateTimeFormat(undefined, {
  ...dayParts, weekday: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short",
});

/**
 * The server writes every time in UTC. This puts it into the reader's own zone, and names the zone.
 * @param {ParentNode} root
 */
export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    time.title = time.textContent;
    time.textContent = (time.hasAttribute("data-day") ? localDay : localTime).format(new Date(time.dateTime));
  }
}

/** @param {Node} node */
function kindOf(node) {
  return node instanceof Element ? `${node.nodeName}#${node.id}` : node.nodeName;
}

/**
 * @param {Element} shown
 * @param {Element} fresh
 */
function updateAttributes(shown, fresh) {
  for (const name of shown.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/**
 * Makes an element's contents those of another, which is used up. What is still there stays the same node, so the focus,
 * the selection and every scroll position last. An element marked `data-owned` is left to the script that marked it.
 * @param {Element} shown
 * @param {ParentNode} fresh
 */
export function updateContents(shown, fresh) {
  let next = shown.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let kept = next;
    // One with an id is looked for further on, since those before it may have gone.
    if (wanted instanceof Element && wanted.id !== "") {
      while (kept !== null && kindOf(kept) !== kindOf(wanted)) kept = kept.nextSibling;
    }
    if (kept === null || kindOf(kept) !== kindOf(wanted)) {
      shown.insertBefore(wanted, next);
      continue;
    }
    removeNodes(next, kept);
    next = kept.nextSibling;
    if (!(kept instanceof Element && wanted instanceof Element)) {
      if (kept.nodeValue !== wanted.nodeValue) kept.nodeValue = wanted.nodeValue;
    } else if (!kept.hasAttribute("data-owned") && !kept.isEqualNode(wanted)) {
      updateAttributes(kept, wanted);
      updateContents(kept, wanted);
    }
  }
  removeNodes(next, null);
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} end
 */
function removeNodes(first, end) {
  while (first !== null && first !== end) {
    const gone = first;
    first = first.nextSibling;
    gone.remove();
  }
}

/**
 * A page cannot change its styles in place: its policy allows only those that it came with.
 * @param {string} head
 */
function hasSameStyles(head) {
  const sheet = document.querySelector("link[rel=stylesheet]")?.getAttribute("href") ?? "";
  return head.includes(sheet) && /<style>(.*)<\/style>/s.exec(head)?.[1] === document.querySelector("style")?.textContent;
}

/**
 * Scrolls so that what is being read does not move when something is added above it.
 * @param {() => void} change
 */
function keepingPlace(change) {
  const inView = (/** @type {Element} */ element) => {
    const { top, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && top < innerHeight;
  };
  const read = scrollY > 0 ? [...document.querySelectorAll("main :focus"), ...document.querySelectorAll("main [id]")].find(inView) : undefined;
  const before = read?.getBoundingClientRect().top ?? 0;
  change();
  if (read?.isConnected) scrollBy(0, read.getBoundingClientRect().top - before);
}

/**
 * Fetches the page again, and changes what has changed.
 * @param {HTMLElement} main
 */
export async function updateMain(main) {
  const answer = await fetch(location.href, { signal: AbortSignal.timeout(15_000) });
  if (!answer.ok) return;
  const [head = "", body = ""] = (await answer.text()).split("</head>");
  const fresh = new DOMParser().parseFromString(body, "text/html").querySelector("main");
  if (fresh === null) return;
  if (!hasSameStyles(head)) {
    location.reload();
    return;
  }
  for (const unwanted of fresh.querySelectorAll("noscript")) unwanted.remove();
  showLocalTimes(fresh);
  if (!fresh.hasAttribute("data-live")) main.removeAttribute("data-live");
  keepingPlace(() => { updateContents(main, fresh); });
  main.dispatchEvent(new Event("updated"));
}
