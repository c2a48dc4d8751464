"""Plays Monkeys Need Love Too by tapping."""

from rumpus.engine.chance import ScriptedDice
from rumpus.engine.match import Match
from rumpus.engine.registry import get_game
from tests.browser.driving import agree_if_asked, press, tap

PLAIN = ["bubbles", "tiny-steve", "noodle", "pants", "doris", "wobbles", "toast", "cheddar"]
LIKING = ["cancel", "play", "feed", "bribe", "rocks", "stay", "done", "discard-hand", "end"]


def opening(hands, content=None):
    """A record in which seat 0 is about to play, and each seat has drawn these cards."""
    game = get_game("monkey-love")
    setup = game.setup(len(hands), {"first": 0}, content)
    match = Match(game, setup, ScriptedDice([card for hand in hands for card in hand]))
    while match.window:
        match.play(match.turn, "pass")
    return match.record()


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
    target = offer["target"]
    kind, card = target["kind"], target.get("card")
    button = page.locator(f'#actions [data-move="{offer["move"]}"]')
    if kind == "discard-hand":
        for held in page.locator(".ml-held-card").all():
            tap(page, held)
    if kind == "release" and page.get_by_role("button", name="Let one go").count():
        press(page, "Let one go")
    turn_to(page, offer)
    if card and not button.count():
        tap(page, held_card(page, card))
    if "seat" in target and not button.count():
        tap(page, seat_tile(page, target["seat"]))
    tap(page, page.locator("#goal > .glyph"))  # or the next could be taken for a double tap
    tap(page, button)
    agree_if_asked(page)


def turn_to(page, offer):
    """Page through the discards, if the offer is one of them."""
    target = offer["target"]
    while target["kind"] == "salvage" and not held_card(page, target["card"]).count():
        press(page, "Older ›")


def held_card(page, card):
    return page.locator(f'.ml-held-card[data-card="{card}"]').first


def seat_tile(page, seat):
    return page.locator(f'.ml-seat[data-seat="{seat}"]')
