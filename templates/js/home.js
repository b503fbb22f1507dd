// The home page's choice of units, which lives in the address.
"use strict";

withVersion("comparison", (roster, showLatest) => {
  /** @type {PageData} */
  const { example, url, pair_pages: pairPages } = pageData();
  const mostUnits = 4;
  const command = byId("command", HTMLInputElement);
  const output = byId("comparison");
  const siteTitle = document.title;
  /** @type {Unit[]} */
  let chosen = [];
  let shownQuery = "";
  let isFirstShow = true;
  // The tables are part of the page, so they hold the latest figures.
  if (shownVersion.isOld) document.getElementById("tables")?.remove();

  /** @returns {HTMLElement[]} what is wrong with the address */
  const readChoice = () => {
    const query = readAddress();
    const words = query.get("units")?.split(",") ?? example;
    const faults = [];
    chosen = [];
    for (const word of words
      .map((text) => text.trim())
      .filter(Boolean)
      .slice(0, 20)) {
      const found = unitsCalled(roster.units, word);
      if (found.length !== 1) faults.push(noUnitNotice(word, words));
      else if (chosen.length < mostUnits) chosen.push(found[0]);
      else faults.push(notice(`A comparison holds four units, so ${found[0].label} is left out.`));
    }
    if (query.has("swap")) chosen.reverse();
    command.checked = query.get("command") !== "0";
    return faults;
  };

  /** @type {(word: string, words: string[]) => HTMLElement} */
  const noUnitNotice = (word, words) => {
    const { fault, question, near } = whyNoUnit(roster.units, word);
    const mended = words.map((other) => (other.trim() === word ? near?.id : other));
    const link =
      near &&
      make(
        "a",
        { href: addressWith({ ...Object.fromEntries(readAddress()), units: `${mended}` }) },
        question,
      );
    return make("p", { class: "notice" }, fault, link && " ", link);
  };

  /** @param {Unit[]} units */
  const choose = (units) => {
    const changes = {
      units: units.map((unit) => unit.id).join(","),
      command: command.checked ? null : "0",
      swap: null,
    };
    writeAddress(changes, { remember: true });
    show();
  };

  /** @type {(unit: Unit, place: number) => HTMLElement} */
  const chip = (unit, place) => {
    const remove = removeButton(unit, "search", () => choose(chosen.filter((_, at) => at !== place)));
    return make("li", {}, unitLink(unit), remove);
  };

  const show = () => {
    const notices = readChoice();
    shownQuery = location.search;
    const isExample = !readAddress().has("units");
    if (chosen.length < 2)
      notices.push(
        make(
          "p",
          { class: "lead" },
          ...(chosen.length
            ? [
                "Add another unit to compare, or see ",
                make("a", { href: `unit/${chosen[0].id}.html` }, `what beats ${chosen[0].label}`),
                ".",
              ]
            : ["Add two to four units to compare."]),
        ),
      );
    byId("example").hidden = !isExample;
    fill(byId("notices"), ...notices);
    fill(byId("chosen"), ...chosen.map(chip));
    fill(byId("copy-status"));
    document.title =
      isExample || !chosen.length
        ? siteTitle
        : `${chosen.map((unit) => unit.label).join(" vs ")} · ${siteTitle}`;

    showLatest(async (now) => {
      const units = unitsNow(now, chosen);
      return Array.isArray(units) ? compare(now, units) : [units];
    });
    fill(output, ...compare(roster, chosen));
    output.setAttribute("aria-busy", "false");
    const isOpening = isFirstShow;
    isFirstShow = false;
    if (!isOpening || restoreView(output)) return;
    // A shared link opens on its verdict, however small the screen.
    const verdict = output.querySelector(".verdict, strong");
    if (!isExample && !scrollY && !notices.length && !byId("versions").querySelector(".notice"))
      verdict?.scrollIntoView({ block: "nearest" });
  };

  /** @type {(figures: Roster, units: Unit[]) => Child[]} */
  const compare = (figures, units) =>
    units.length ? new Comparison(figures, units, command.checked).sections() : [];

  /**
   * The browser cannot bring back a view that a script made, so Back finds it in the history.
   * @param {HTMLElement} within
   */
  const restoreView = (within) => {
    /** @type {{top: number, open: boolean[]} | null} */
    const view = history.state;
    within.querySelectorAll("details").forEach((details, at) => (details.open = view?.open[at] ?? false));
    if (view) scrollTo(0, view.top);
    return Boolean(view);
  };
  const rememberView = () => {
    if (output.getAttribute("aria-busy") !== "false") return;
    const open = [...output.querySelectorAll("details")].map((details) => details.open);
    history.replaceState({ top: scrollY, open }, "");
  };
  for (const type of ["click", "toggle", "scrollend"]) addEventListener(type, rememberView, true);

  const sharedAddress = () => {
    const ids = chosen.map((unit) => unit.id);
    const [first, second] = [...ids].sort();
    const place = BigInt(roster.units.findIndex((unit) => unit.id === second));
    const isInBudget = ids.length === 2 && (!pairPages || (BigInt(own(pairPages, first) ?? 0) >> place) & 1n);
    const hasPage = isInBudget && !shownVersion.isOld && new Matchup(roster, chosen).rates;
    const keys = { command: command.checked ? null : "0", ...versionKeys() };
    const site = (location.protocol === "file:" && url) || "";
    // A pair's address has its ids in order, so the query holds what else there is to say.
    return hasPage
      ? addressWith({ swap: first === ids[0] ? null : "1", ...keys }, `${site}pair/${first}/${second}.html`)
      : addressWith({ units: `${ids}`, ...keys }, `${site}index.html`);
  };

  searchBox("search", roster.units, (unit) => {
    if (!readAddress().has("units")) choose([unit]);
    else if (chosen.length < mostUnits) choose([...chosen, unit]);
    else fill(byId("notices"), notice(`A comparison holds four units. Remove one to add ${unit.label}.`));
  });
  command.addEventListener("change", () => choose(chosen));
  byId("clear").addEventListener("click", () => {
    choose([]);
    byId("search").focus();
  });
  copyButton("copy", sharedAddress);
  addEventListener("popstate", () => location.search !== shownQuery && show());
  show();
});
