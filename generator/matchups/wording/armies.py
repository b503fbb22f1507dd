"""The search for the best army, in words. The browser gets PHRASES, so that both say the same."""

PHRASES = {
    "best": "Best armies",
    "nearest": "The best for this budget, though none is likely to win",
    "cheapest": "The cheapest sure win",
    "overBudget": "That is {over} over the budget. It takes a budget of {cost}.",
    "neverSure": "No army of these units is sure to win, at any budget.",
    "outOfReach_air": "The enemy cannot shoot at aircraft",
    "outOfReach_underwater": "The enemy cannot shoot under water",
    "none_all": "No unit of the game can harm that army.",
    "none_side": "No unit of that side can harm that army. Choose another side.",
    "none_built_by": "Nothing that those build can harm that army. Choose other builders.",
    "none_level": "No unit up to that level can harm that army. Allow a higher level.",
    "none_ships": "None of those units can get at that army, unless land and sea meet at the shore.",
    "none_towers": "Only defences can harm that army. Include them.",
    "none_without": "Only the units that are left out can harm that army.",
}
