// A trigger script for 0 A.D. It stages the fights of a plan, a few at once, and prints how each one ends.
// Times are in milliseconds of the game, and lengths in metres. The engine defines the capitalised globals.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ template: string, civ: string, weight: number, places: { back: number, across: number }[] }} Squad
 * @typedef {{ distance: number, isKill: boolean, armies: { kites: boolean, squads: Squad[] }[] }} Planned
 *
 * @typedef {object} Soldier A unit or a building. Promotion and unpacking give it a new entity.
 * @property {number} entity
 * @property {number} weight What it counts for in its army's health.
 * @property {Army} army
 * @property {boolean} isRetreating
 *
 * @typedef {object} Army
 * @property {Fight} fight
 * @property {number} direction 1 if it advances along the x axis, and -1 if against it.
 * @property {boolean} kites
 * @property {boolean} holdsFire
 * @property {Map<string, number>} players By civilisation.
 * @property {Soldier[]} soldiers Those that are alive.
 * @property {number} weight That of all its soldiers at the start.
 *
 * @typedef {object} Fight
 * @property {number} place Its index in the plan.
 * @property {Planned} planned
 * @property {Point} middle
 * @property {Army[]} armies
 * @property {number} start When the armies get their orders.
 * @property {number} lastAttack
 * @property {number | null} firstHit Counted from the start.
 * @property {number | null} end When it was reported.
 */

const TURN = 200;
const TIME_LIMIT = 300000;
// A fight in which nobody has attacked for this long has stalled.
const LONGEST_LULL = 60000;
// An arena stays empty until the last missiles have landed.
const REST = 4000;
const IDLE_CHECK = 3000;
const KITING_CHECK = 400;
// Shooters run only from what they outrange by this much.
const KITING_LEAD = 12;
const RETREAT_STEP = 20;
const TARGETS = { attack: ["Unit", "Structure"] };

const part = Engine.QueryInterface;
const plan = Engine.ReadJSONFile("simulation/data/matchups.json");
const playerManager = part(SYSTEM_ENTITY, IID_PlayerManager);
const freePlayers = playerManager.GetNonGaiaPlayers();
/** @type {(Fight | null)[]} */
const arenas = Array(plan.arenasAbreast ** 2).fill(null);
/** @type {Map<number, Soldier>} */
const soldierByEntity = new Map();
let nextPlace = 0;
let now = 0;

/** @param {Soldier} soldier */
const positionOf = (soldier) => part(soldier.entity, IID_Position).GetPosition2D();
/** @param {Soldier} soldier A building has no UnitAI. */
const mindOf = (soldier) => part(soldier.entity, IID_UnitAI);
/** @param {Soldier} soldier */
const rangeOf = (soldier) => part(soldier.entity, IID_Attack)?.GetFullAttackRange().max ?? 0;
/** @param {Soldier} soldier */
const speedOf = (soldier) => part(soldier.entity, IID_UnitMotion)?.GetWalkSpeed() ?? 0;
/** @param {Army} army */
const enemyOf = (army) => army.fight.armies.find((other) => other !== army);

/** @param {Soldier} soldier @returns {number} The share of its health that is left. */
function healthOf(soldier) {
  const health = part(soldier.entity, IID_Health);
  return health ? health.GetHitpoints() / health.GetMaxHitpoints() : 0;
}

/** @param {Soldier} soldier @returns {Soldier} */
function nearestEnemy(soldier) {
  const here = positionOf(soldier);
  const enemies = enemyOf(soldier.army).soldiers;
  const gaps = enemies.map((enemy) => positionOf(enemy).distanceToSquared(here));
  return enemies[gaps.indexOf(Math.min(...gaps))];
}

/** Changes the few rules of the game that would spoil a staged fight. */
function adaptRules() {
  // Troops would rather capture a building or a siege engine than attack it.
  const attackTypes = Attack.prototype.GetAttackTypes;
  Attack.prototype.GetAttackTypes = function (wanted) {
    return attackTypes.call(this, wanted).filter((type) => type !== "Capture");
  };
  // A tower takes no orders, so this is the one way to make it hold its fire.
  const performAttack = Attack.prototype.PerformAttack;
  Attack.prototype.PerformAttack = function (...details) {
    const army = soldierByEntity.get(this.entity)?.army;
    if (army?.holdsFire) return;
    if (army) army.fight.lastAttack = now;
    performAttack.apply(this, details);
  };
  // A building outside its owner's territory would change hands.
  TerritoryDecay.prototype.IsConnected = () => true;
  // The charts of a match's summary fail for a player who joins after the start.
  StatisticsTracker.prototype.UpdateSequences = () => {};
}

/** Leaves out work of the game's that costs much time and bears on no fight. */
function saveTime() {
  // Without a window, corpses never decay.
  Health.prototype.CreateCorpse = () => INVALID_ENTITY;
  // These two only sound alarms and choose the music.
  AttackDetection.prototype.OnGlobalAttacked = () => {};
  BattleDetection.prototype.OnGlobalAttacked = () => {};
  // Every unit on the map would be told of each bonus of a new player, who owns none of them.
  const announce = ModifiersManager.prototype.SendPlayerModifierMessages;
  ModifiersManager.prototype.SendPlayerModifierMessages = function (stat, player) {
    const owned = part(SYSTEM_ENTITY, IID_RangeManager).GetEntitiesByPlayer(player);
    if (owned.length > 0) announce.call(this, stat, player);
  };
}

/** @param {number} player @param {number[]} enemies It is neutral to the rest, as allies share bonuses. */
function setEnemies(player, enemies) {
  const stances = playerManager.GetAllPlayers().map((other) => (enemies.includes(other) ? -1 : 0));
  stances[player] = 1;
  QueryPlayerIDInterface(player).SetDiplomacy(stances);
}

/**
 * Gives each civilisation in the army a fresh player, who has just that civilisation's automatic research.
 * No two fights share a player, as some heroes' auras reach over the whole map.
 * @param {Army} army @param {Squad[]} squads
 */
function enlistPlayers(army, squads) {
  for (const civ of civsOf(squads)) {
    const player = freePlayers.pop();
    army.players.set(civ, player);
    const template = `special/players/${civ}`;
    if (!part(SYSTEM_ENTITY, IID_TemplateManager).TemplateExists(template))
      throw new Error(`it has no template ${template}`);
    // The player who is replaced would otherwise hand its team bonus on to the new one.
    const formerAuras = QueryPlayerIDInterface(player, IID_Auras);
    if (formerAuras) formerAuras.GetAuraNames = () => [];
    playerManager.ReplacePlayerTemplate(player, template);
    QueryPlayerIDInterface(player, IID_TechnologyManager).UpdateAutoResearch();
  }
}

/** @param {Squad[]} squads @returns {Set<string>} */
function civsOf(squads) {
  return new Set(squads.map((squad) => squad.civ));
}

/** Up to a metre either way. Melee has no dice, so from the very same places it would always end the same. */
function stray() {
  return 2 * Math.random() - 1;
}

/** @param {Army} army @param {Squad} squad */
function deploy(army, squad) {
  const middle = army.fight.middle;
  for (const { back, across } of squad.places) {
    const entity = Engine.AddEntity(squad.template);
    if (entity === INVALID_ENTITY) throw new Error(`it cannot create ${squad.template}`);
    const soldier = { entity, army, weight: squad.weight, isRetreating: false };
    // A mercenary is promoted as soon as it has an owner, so it must be known before that.
    soldierByEntity.set(entity, soldier);
    army.soldiers.push(soldier);
    army.weight += squad.weight;
    part(entity, IID_Position).JumpTo(
      middle.x - army.direction * back + stray(),
      middle.y + across + stray(),
    );
    part(entity, IID_Position).SetYRotation((army.direction * Math.PI) / 2);
    part(entity, IID_Ownership).SetOwner(army.players.get(squad.civ));
    mindOf(soldier)?.SwitchToStance("none");
  }
}

/** @param {number} place @param {number} arena @returns {Fight} */
function newFight(place, arena) {
  const planned = plan.fights[place];
  const middle = {
    x: ((arena % plan.arenasAbreast) + 0.5) * plan.arenaWidth,
    y: (Math.floor(arena / plan.arenasAbreast) + 0.5) * plan.arenaWidth,
  };
  const fight = { place, planned, middle, start: now + 2 * TURN, lastAttack: now, firstHit: null, end: null };
  fight.armies = planned.armies.map(({ kites }, side) => ({
    fight,
    direction: side === 0 ? 1 : -1,
    kites,
    holdsFire: true,
    players: new Map(),
    soldiers: [],
    weight: 0,
  }));
  return fight;
}

/** @param {Fight} fight */
function stage(fight) {
  const squadsOf = (army) => fight.planned.armies[fight.armies.indexOf(army)].squads;
  for (const army of fight.armies) enlistPlayers(army, squadsOf(army));
  for (const army of fight.armies) {
    for (const player of army.players.values()) setEnemies(player, [...enemyOf(army).players.values()]);
    for (const squad of squadsOf(army)) deploy(army, squad);
  }
}

/**
 * Sends a unit to fight its way to a point. If a building is nearest, it attacks that, and so it stops at
 * its own range and does not walk under a tower that it outranges.
 * @param {Soldier} soldier @param {Point} goal
 */
function advanceOn(soldier, goal) {
  const mind = mindOf(soldier);
  const enemy = nearestEnemy(soldier);
  const isSure = !speedOf(enemy) || soldier.army.fight.planned.isKill;
  if (isSure && mind.CanAttack(enemy.entity)) mind.Attack(enemy.entity, false, false);
  else mind.WalkAndFight(goal.x, goal.y, TARGETS, false, false);
}

/** @param {Army} army */
function charge(army) {
  const { middle, planned } = army.fight;
  const enemyLine = middle.x + (army.direction * planned.distance) / 2;
  army.holdsFire = false;
  for (const soldier of army.soldiers.filter(mindOf)) {
    mindOf(soldier).SwitchToStance("aggressive");
    advanceOn(soldier, { x: enemyLine, y: positionOf(soldier).y });
  }
}

/** @param {Army} army */
function sendIdleUnits(army) {
  for (const soldier of army.soldiers) {
    if (mindOf(soldier)?.IsIdle()) advanceOn(soldier, positionOf(nearestEnemy(soldier)));
  }
}

/** @param {Fight} fight @param {Point} point */
function isInArena({ middle }, point) {
  const offset = Math.max(Math.abs(point.x - middle.x), Math.abs(point.y - middle.y));
  return offset < plan.arenaWidth / 2 - RETREAT_STEP;
}

/**
 * A shooter runs from an enemy that it far outranges, and turns to shoot once the gap is open again.
 * @param {Soldier} soldier
 */
function kite(soldier) {
  const enemy = nearestEnemy(soldier);
  const here = positionOf(soldier);
  const there = positionOf(enemy);
  const range = rangeOf(soldier);
  const refuge = Vector2D.sub(here, there).normalize().mult(RETREAT_STEP).add(here);
  const alarmGap = Math.min(rangeOf(enemy) + 2 * speedOf(enemy), 0.6 * range);
  const wantedGap = soldier.isRetreating ? 0.85 * range : alarmGap;
  const canKite = range > rangeOf(enemy) + KITING_LEAD && isInArena(soldier.army.fight, refuge);
  const mustRetreat = canKite && here.distanceTo(there) < wantedGap;
  if (mustRetreat) mindOf(soldier).Walk(refuge.x, refuge.y, false, false);
  else if (soldier.isRetreating) advanceOn(soldier, there);
  soldier.isRetreating = mustRetreat;
}

/** @param {Army} army @param {number} age The time since the start. */
function steer(army, age) {
  const isTarget = army.fight.planned.isKill && army.direction < 0;
  if (isTarget || age < 0) return;
  if (age === 0) return charge(army);
  if (age % IDLE_CHECK === 0) sendIdleUnits(army);
  if (army.kites && age % KITING_CHECK === 0) army.soldiers.filter(mindOf).forEach(kite);
}

/** @param {Fight} fight */
function advance(fight) {
  const age = now - fight.start;
  for (const army of fight.armies) army.soldiers = army.soldiers.filter((soldier) => healthOf(soldier) > 0);
  const isDecided = fight.armies.some((army) => army.soldiers.length === 0);
  if (fight.firstHit === null && fight.lastAttack > fight.start && (isDecided || isAnyHurt(fight)))
    fight.firstHit = age;
  if (isDecided || age >= TIME_LIMIT || now - fight.lastAttack > LONGEST_LULL)
    finish(fight, { ending: endingOf(fight, isDecided ? age : null) });
  else for (const army of fight.armies) steer(army, age);
}

/** @param {Fight} fight */
function isAnyHurt(fight) {
  const count = fight.armies.reduce((sum, army) => sum + army.soldiers.length, 0);
  const squads = fight.planned.armies.flatMap((army) => army.squads);
  const hasLosses = count < squads.reduce((sum, squad) => sum + squad.places.length, 0);
  return hasLosses || fight.armies.some((army) => army.soldiers.some((soldier) => healthOf(soldier) < 1));
}

/** @param {Fight} fight @param {number | null} lastDeath @returns The fields of `Ending` in staging.py. */
function endingOf(fight, lastDeath) {
  const [left, right] = fight.armies;
  const seconds = (time) => (time === null ? null : time / 1000);
  const healthLeft = (army) =>
    army.soldiers.reduce((sum, soldier) => sum + healthOf(soldier) * soldier.weight, 0) / army.weight;
  return {
    left_health: Number(healthLeft(left).toFixed(3)),
    right_health: Number(healthLeft(right).toFixed(3)),
    left_survivors: left.soldiers.length,
    right_survivors: right.soldiers.length,
    first_shot: seconds(fight.firstHit),
    last_death: seconds(lastDeath),
  };
}

/** Reports the fight and empties its arena. @param {Fight} fight @param {object} result */
function finish(fight, result) {
  print(`\nMATCHUPS ${JSON.stringify({ place: fight.place, ...result })}\n`);
  fight.end = now;
  for (const [entity, soldier] of soldierByEntity) {
    if (soldier.army.fight !== fight) continue;
    soldierByEntity.delete(entity);
    if (part(entity, IID_Position)) Engine.DestroyEntity(entity);
  }
}

/** @param {Fight} fight */
function dismissPlayers(fight) {
  for (const player of fight.armies.flatMap((army) => [...army.players.values()])) {
    setEnemies(player, []);
    freePlayers.push(player);
  }
}

/** A fault in one fight ends that fight alone. @param {(fight: Fight) => void} step @param {Fight} fight */
function attempt(step, fight) {
  try {
    step(fight);
  } catch (fault) {
    finish(fight, { fault: `0 A.D. could not play it: ${fault.message}.` });
  }
}

function canStageNext() {
  const armies = plan.fights[nextPlace]?.armies;
  return armies && armies.reduce((sum, army) => sum + civsOf(army.squads).size, 0) <= freePlayers.length;
}

/** @param {number} arena */
function tend(arena) {
  const fight = arenas[arena];
  if (!fight) {
    if (!canStageNext()) return;
    arenas[arena] = newFight(nextPlace++, arena);
    attempt(stage, arenas[arena]);
  } else if (fight.end === null) {
    attempt(advance, fight);
  } else if (now >= fight.end + REST) {
    dismissPlayers(fight);
    arenas[arena] = null;
  }
}

Trigger.prototype.MatchupsTurn = function () {
  if (now === 0) {
    part(SYSTEM_ENTITY, IID_RangeManager).SetLosRevealAll(-1, true);
    for (const player of freePlayers) setEnemies(player, []);
  }
  now += TURN;
  for (const arena of arenas.keys()) tend(arena);
  // The engine quits once a player has won.
  if (nextPlace === plan.fights.length && !arenas.some(Boolean))
    QueryPlayerIDInterface(1).SetState("won", "");
};

/** @param {{ entity: number, newentity: number }} change */
Trigger.prototype.MatchupsRenamed = function ({ entity, newentity }) {
  const soldier = soldierByEntity.get(entity);
  if (!soldier) return;
  soldier.entity = newentity;
  soldierByEntity.delete(entity);
  soldierByEntity.set(newentity, soldier);
};

adaptRules();
saveTime();
const trigger = part(SYSTEM_ENTITY, IID_Trigger);
trigger.RegisterTrigger("OnEntityRenamed", "MatchupsRenamed", { enabled: true });
trigger.RegisterTrigger("OnInterval", "MatchupsTurn", { enabled: true, delay: TURN, interval: TURN });
