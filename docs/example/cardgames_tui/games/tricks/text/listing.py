from cardgames_tui.engine.listing import Listing, Summary

LISTING = Listing(
    lambda rank: Summary(str(rank.value), "card", f"Beats any card under {rank.value}."),
    count_key="count",
    starters={"ranks": {"value": 1}},
)
