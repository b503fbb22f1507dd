"""Has the phrases of the search for the best army. The browser gets them too, so that both say the same."""

from matchups.wording.forecasts import WINNING_ODDS

PHRASES = {
    "enemyAndBudget": "Against {enemy}, for up to {budget} in {measure}",
    "twoFronts": "Land units and ships fight apart, so each gets its own army and share of the budget.",
    "onLand": "on land",
    "atSea": "at sea",
    "leftAside": "This leaves out {units}, for which there is no forecast.",
    "killers": "What kills {units}",
    "whyKillers": "These kill one soonest for their price.",
    "stillSearching": "Best so far. Still searching…",
    "best": "Best armies",
    "nearest": "The best for this budget, though none is likely to win",
    "cheapest": f"The cheapest army that wins {WINNING_ODDS}",
    "noneCheaper": f"No cheaper army wins {WINNING_ODDS}.",
    "overBudget": "That is {over} over the budget. It takes a budget of {cost}.",
    "neverSure": f"No army of these units wins {WINNING_ODDS}, even at many times the price.",
    "outOfReach_air": "The enemy cannot shoot at aircraft",
    "outOfReach_underwater": "The enemy cannot shoot under water",
    "none_all": "No unit of the game can harm that army.",
    "none_side": "No unit of that side can harm that army. Choose another side.",
    "none_built_by": "Nothing that those build is a counter to that army. Choose other builders.",
    "none_level": "No unit up to that level is a counter to that army. Allow a higher level.",
    "none_ships": "None of those units can get at that army, unless land and sea meet at the shore.",
    "none_towers": "Only defences can harm that army. Include them.",
    "none_without": "Only the units that are left out can harm that army.",
    "none_kiting": "That army can kite all of those units, as it is faster and outranges them.",
}
