// Loads the figures of single units, and looks pairs up in them.
"use strict";

/** @type {Map<string, Shard>} */
const shards = new Map();

/**
 * Each shard's script calls this.
 * @param {string} id
 * @param {Shard} shard
 */
function receiveShard(id, shard) {
  shards.set(id, shard);
}

/**
 * Fails when offline, or when this page is from before the site's last update.
 * @param {ListedUnit} unit
 * @returns {Promise<Shard>}
 */
async function loadShard(unit) {
  if (!shards.has(unit.id)) {
    const script = make("script", { src: unit.shard, charset: "utf-8" });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  const shard = shards.get(unit.id);
  if (!shard) throw new Error(`No figures for ${unit.id}`);
  return shard;
}

/**
 * Ids such as "constructor" must not find what every object inherits.
 * @template T
 * @param {Record<string, T>} record
 * @param {string} key
 */
function own(record, key) {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/**
 * @param {Shard} shard of the unit whose id comes first
 * @param {string} otherId
 * @param {boolean} command
 * @returns the pair with its fields named, or null where there is no fight
 */
function pairIn(shard, otherId, command) {
  const changed = command ? undefined : own(shard.pairsOff, otherId);
  const row = changed === undefined ? own(shard.pairs, otherId) : changed;
  if (!row) return null;
  const [verdict, rangeNote, values, caveats, [paths, end, left], rateRatio, forecast, sizes] = row;
  return { verdict, rangeNote, values, caveats, chart: { paths, end, left }, rateRatio, forecast, sizes };
}
