"""Plays Monkeys Need Love Too by tapping."""

from tests.browser.driving import agree_if_asked, press, tap

LIKING = ["cancel", "play", "feed", "bribe", "rocks", "stay", "done", "discard-hand", "end"]


def choose(seen):
    """Play whatever can be played, feed, and cycle the hand."""

    def rank(offer):
        kind = offer["target"]["kind"]
        is_rash = "warning" in offer or kind == "discard"
        return is_rash, LIKING.index(kind) if kind in LIKING else len(LIKING), offer["move"]

    offers = [offer for offer in seen["moves"] if not offer.get("anytime")]
    if any(card.startswith("no-coco") for card in seen["view"]["hand"]):
        offers = [offer for offer in offers if offer["move"] != "discard-hand"]
    return min(offers, key=rank)


def make(page, offer):
    kind, card = offer["target"]["kind"], offer["target"].get("card")
    if kind == "discard-hand":
        for held in page.locator(".ml-held-card").all():
            tap(page, held)
        press(page, "and end turn")
        return
    button = page.locator(f'#board [data-move="{offer["move"]}"]')
    if card and not button.count():
        tap(page, page.locator(f'.ml-held-card[data-card="{card}"]').first)
    tap(page, page.locator("#prompt"))  # or this could be taken for the second half of a double tap
    tap(page, button)
    agree_if_asked(page)
