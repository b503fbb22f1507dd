"""What one page claims, the page that it links to bears out."""

from browser.claims import check_claims

KINDS = {"counter", "cheapest win", "what it beats", "guide", "best army", "make it even"}


def test_each_claim_leads_to_the_same_fight_and_verdict(page, ta_site):
    checked = list(check_claims(page, ta_site, seed=1, count=20))
    assert [str(one) for one in checked if one.fault] == []
    assert {one.claim.kind for one in checked} == KINDS
