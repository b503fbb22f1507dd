"""Bounds on input, set well above any real mod. docs/limits.md lists them for users."""

from matchups.errors import MatchupsError

UNITS = 5_000
WEAPONS = 10_000
UPGRADES = 2_000
EFFECTS_PER_UPGRADE = 2_000
WEAPONS_PER_UNIT = 32
AURAS_PER_UNIT = 32
SIDES = 64
COSTS = 8
BURST = 1_000
PROJECTILES = 1_000
BEAM_SECONDS = 60
# A burst may last the longer of these. Each firing that it overlaps adds to the work of a long duel.
BURST_SECONDS = 60
BURST_RELOADS = 20
TEXT_LENGTH = 200
PARAGRAPH_LENGTH = 1_000
ID_LENGTH = 64

# Products of these stay whole numbers in the browser's double precision.
AMOUNT = 10**12
SMALLEST = 1e-6
FACTOR = 100
FEWEST_RESISTANCE_LEVELS = -100
MOST_RESISTANCE_LEVELS = 200
RESISTANCE_PERCENT = 90
SECONDS = 10**6
SHORTEST_ABILITY_SECONDS = 0.01
TICKS_PER_SECOND = 10_000
SLOWDOWN_PERCENT = 100

FILE_BYTES = 4 * 2**20
YAML_DEPTH = 20
YAML_VALUES = 600_000
EXTENDS_DEPTH = 20

ARMY = 500
LEVEL = 99
FOLLOWED_HITS = 500_000

SHEET_BYTES = 8 * 2**20
SHEET_UNPACKED_BYTES = 64 * 2**20
SHEET_ROWS = 20_000
SHEET_COLUMNS = 500

FILTER_BYTES = 32 * 2**20
FILTER_SECONDS = 30

VERSIONS = 50
EXPECTATIONS = 2_000
EXPECTED_PAIRS = 50_000
MEASURED_FIGHTS = 200_000

# Common web hosts allow a site and a file of these sizes. A build only warns of going over them.
HOST_BYTES = 10**9
HOST_FILE_BYTES = 25 * 2**20

TABLE_CELLS = 40_000

DICE_SETS = 6
DICE_PER_ROLL = 6
DIE_SIDES = 1_000
DICE_TROOPS = 100
DICE_STEPS = 2_000_000


def longest_burst(reload: float) -> float:
    """The seconds that a burst may last."""
    return max(BURST_SECONDS, BURST_RELOADS * reload)


def check_distance(distance: float | None) -> None:
    if distance is not None and not 0 <= distance <= AMOUNT:
        raise MatchupsError(f"A distance must be from 0 to {AMOUNT:,}.")
