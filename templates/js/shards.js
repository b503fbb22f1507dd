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
async function loadShard({ id, shard: script, kept }) {
  if (script && !shards.has(id)) await loadScript(script);
  if (kept && !keptShards.has(id)) await loadScript(kept.script);
  const [shard, difference] = [shards.get(id), kept && keptShards.get(id)?.[kept.label]];
  if ((script && !shard) || (kept && !difference)) throw new Error(`No figures for ${id}`);
  return difference ? asItWas(shard, difference) : /** @type {Shard} */ (shard);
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
 * @param {Shard} shard of the attacker
 * @param {string} targetId
 * @param {boolean} command
 * @returns {{armament: Armament, kill: Kill | null}}
 */
function attackIn(shard, targetId, command) {
  const row = (command ? undefined : own(shard.attacksOff, targetId)) ?? own(shard.attacks, targetId) ?? 0;
  if (typeof row === "number") return { armament: shard.armaments[row], kill: null };
  const [armament, tick, later, more, lastGun, ...byGun] = row;
  const hits = byGun.reduce((sum, count) => sum + count);
  const kill = { tick, hits, byGun, lastGun, farTick: tick + later, farHits: hits + more };
  return { armament: shard.armaments[armament], kill };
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
  const [tick, ours, theirs, forecast, rate, otherRate, isExact = 1] = row;
  return {
    tick,
    left: [ours, theirs],
    forecast: forecast && { sizes: forecast.slice(0, 2), health: forecast.slice(2) },
    rates: rate && otherRate ? [rate, otherRate] : null,
    isExact: Boolean(isExact),
  };
}
