// The home page's choice of units, which lives in the address.
"use strict";
{
  const mostUnits = 4;
  /** @type {HomeData} */
  const data = pageData();
  const command = byId("command", HTMLInputElement);
  const output = byId("comparison");
  const siteTitle = document.title;
  /** @type {ListedUnit[]} */
  let chosen = [];
  let shownQuery = "";
  let latest = 0;

  /** @returns {string[]} what is wrong with the address */
  const readChoice = () => {
    const query = readAddress();
    const words = query.get("units")?.split(",") ?? data.example;
    const faults = [];
    chosen = [];
    for (const word of words
      .map((text) => text.trim())
      .filter(Boolean)
      .slice(0, 20)) {
      const found = unitsCalled(data.units, word);
      if (found.length !== 1) faults.push(whyNoUnit(data.units, word));
      else if (chosen.length < mostUnits) chosen.push(found[0]);
      else faults.push(`A comparison holds four units, so ${found[0].label} is left out.`);
    }
    if (query.has("swap")) chosen.reverse();
    command.checked = query.get("command") !== "0";
    return faults;
  };

  /** @param {ListedUnit[]} units */
  const choose = (units) => {
    const changes = {
      units: units.map((unit) => unit.id).join(","),
      command: command.checked ? null : "0",
      swap: null,
    };
    writeAddress(changes, { remember: true });
    return show();
  };

  /** @type {(unit: ListedUnit, place: number) => HTMLElement} */
  const chip = (unit, place) => {
    const remove = removeButton(unit, "search", () => choose(chosen.filter((_, at) => at !== place)));
    return make("li", {}, unitLink(unit), remove);
  };

  const show = async () => {
    const turn = ++latest;
    const notices = readChoice().map(notice);
    shownQuery = location.search;
    const isExample = !readAddress().has("units");
    if (chosen.length < 2)
      notices.push(
        make(
          "p",
          { class: "lead" },
          `Add ${chosen.length ? "another unit" : "two to four units"} to compare.`,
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

    output.setAttribute("aria-busy", "true");
    if (!chosen.every((unit) => shards.has(unit.id))) fill(output, make("p", { class: "lead" }, "Loading…"));
    const loading = chosen.map(async (unit) => ({ unit, shard: await loadShard(unit) }));
    const entries = await Promise.all(loading).catch(() => null);
    if (turn !== latest) return;
    if (!entries) fill(output, loadFailure());
    else fill(output, ...(entries.length ? new Comparison(data, entries, command.checked).sections() : []));
    output.setAttribute("aria-busy", "false");
  };

  const loadFailure = () => {
    const reload = make("button", { type: "button" }, "Reload");
    reload.addEventListener("click", () => location.reload());
    const text = "The figures did not load. The site may have been updated, or you may be offline. ";
    return make("p", { class: "notice", role: "alert" }, text, reload);
  };

  const sharedAddress = () => {
    const ids = chosen.map((unit) => unit.id);
    const [first, second] = [...ids].sort();
    const shard = ids.length === 2 && shards.get(first);
    const hasPage = shard && pairIn(shard, second, true)?.rates && !shard.pageless.includes(second);
    // A pair's address has its ids in order, so the query holds what else there is to say.
    const query = queryText(
      new URLSearchParams({
        ...(first === ids[0] ? {} : { swap: "1" }),
        ...(command.checked ? {} : { command: "0" }),
      }),
    );
    const path = hasPage
      ? `pair/${first}/${second}.html${query}`
      : `index.html?units=${ids}${command.checked ? "" : "&command=0"}`;
    return new URL(path, (location.protocol === "file:" && data.url) || location.href).href;
  };

  searchBox("search", data.units, (unit) => {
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
}
