"""Cards that last, look, pass, salvage and turn, at the table."""

from playwright.sync_api import expect

from rumpus.engine.registry import get_game
from tests.browser.cards import PLAIN, held_card, opening, seat_tile
from tests.browser.driving import at_rest, look, press, tap
from tests.browser.fitting import assert_fits

OWN = get_game("monkey-love").content()
SPARE = [
    row["name"].lower().replace(" ", "-")
    for row in OWN["monkeys"]
    if row["name"].replace(" ", "").isalpha() and row["ability"] not in ("immune", "extra_draw")
]
SPARE = [monkey for monkey in SPARE if monkey not in PLAIN]
DUCK = {"name": "Duck", "colour": "pink", "cancels": ["any red"], "turns": "aside"}
COUNT_FLIGHTS = """() => {
  window.backs = 0;
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    for (const node of added) if (node.matches?.(".ml-flight:has([src*=back-poo])")) window.backs++;
  }).observe(document.querySelector(".monkey-love"), { childList: true });
}"""


def seated(server, *hands, pinks=()):
    """A table at seat 0's first play. Hands are filled up with monkeys, and each has 5 bananas."""
    spare = iter(SPARE)
    dealt = [["bananas-5", *hand, *(next(spare) for _ in range(5 - len(hand)))] for hand in hands]
    reds = [{**row, "copies": 3} for row in OWN["actions"] if row["colour"] != "pink"]
    content = {"actions": [*reds, *pinks]}
    record = {**opening(dealt, content), "content": content}
    return server.table_from(record, ["human"] * len(hands), settings={"window_seconds": 120})


def plays(table, seat, *moves):
    for move in moves:
        seen = table.play(seat, move)
    return seen["version"]


def names(page, within):
    return page.locator(f"{within} .ml-name")


def test_a_hand_that_you_look_at_is_laid_out_and_remembered(server, new_page):
    page = new_page("phone")
    theirs = ["bubbles", "noodle", "pants", "doris", "office-pot-plant"]
    table = seated(server, ["totally-normal-periscope"], theirs, [], [], [], [])
    page.goto(table.link(0))
    tap(page, held_card(page, "totally-normal-periscope"))
    tap(page, seat_tile(page, 1))
    press(page, "Play it on Ben")
    expect(names(page, ".ml-peek")).to_have_count(5)
    at_rest(page)
    assert_fits(page, "love-look")
    look(page, "love-look")
    tap(page, page.locator(".ml-peek"))
    expect(page.locator("dialog")).to_contain_text("On each of your turns, you get 2 bananas.")
    press(page, "Close")

    plays(table, 0, "done", "end")
    version = plays(table, 1, "free bubbles", "play office-pot-plant")
    at_rest(page, version)
    expect(page.locator(".ml-seen")).to_have_text(["3"])
    expect(seat_tile(page, 1).locator(".ml-lasting")).to_have_text("Office Pot Plant")
    table.script([4, 4])
    at_rest(page, plays(table, 0, "throw 1"))
    assert_fits(page, "love-pins")
    page.reload()
    tap(page, seat_tile(page, 1))
    expect(names(page, ".ml-peek")).to_have_count(3)
    assert sorted(names(page, ".ml-peek").all_inner_texts()) == ["Doris", "Noodle", "Pants"]
    assert_fits(page, "love-known")
    press(page, "Their cards")
    expect(page.locator("dialog")).to_contain_text("Ben gets 2 bananas")

    page = new_page("phone")
    page.goto(table.link(2))
    expect(seat_tile(page, 1).locator(".ml-lasting")).to_be_visible()
    expect(page.locator(".ml-seen")).to_have_count(0)


def test_a_turn_opens_on_passed_hands_and_on_what_your_lasting_card_did(server, new_page):
    page = new_page("phone", color_scheme="dark")
    table = seated(
        server,
        ["office-pot-plant", *PLAIN[:4]],
        ["totally-normal-periscope"],
        ["pass-the-parcel", *PLAIN[4:]],
    )
    page.goto(table.link(0))
    tap(page, held_card(page, "office-pot-plant"))
    press(page, "Put it in play")
    expect(seat_tile(page, 0).locator(".ml-lasting")).to_have_text("Office Pot Plant")
    plays(table, 0, "done", "end")
    plays(table, 1, "play totally-normal-periscope 0", "done", "end")
    plays(table, 2, "play pass-the-parcel")
    table.script(["bath-time"])
    at_rest(page, plays(table, 2, "done", "end"))
    expect(page.locator(".ml-mishap")).to_have_text(
        [
            "Ben's “Totally Normal Periscope”: you lost 2 bananas; Ben saw your hand.",
            "Cleo's “Pass the Parcel”: your hand went to Ben, and you got Cleo's.",
        ]
    )
    expect(page.locator(".ml-recap")).to_contain_text("Office Pot Plant acts. You get 2 bananas.")
    expect(seat_tile(page, 0)).to_contain_text("5 bananas")
    expect(seat_tile(page, 1).locator(".ml-seen")).to_have_text("4")
    for card in PLAIN[4:]:
        expect(held_card(page, card)).to_be_visible()
    assert_fits(page, "love-passed")
    press(page, "See all")
    expect(page.get_by_text("Office Pot Plant acts.").last).to_be_in_viewport()


def test_every_card_of_every_hand_flies_when_hands_pass(paced, new_page):
    page = new_page("phone")
    table = seated(paced, ["pass-the-parcel"], [], [])
    page.goto(table.link(1))
    at_rest(page, table.get(1)["version"])
    page.evaluate(COUNT_FLIGHTS)
    at_rest(page, plays(table, 0, "play pass-the-parcel"))
    assert page.evaluate("() => window.backs") == 4 + 5 + 5
    expect(page.locator(".ml-held-card")).to_have_count(4)


def test_a_throw_takes_the_stage_back_from_a_known_hand(server, new_page):
    page = new_page("phone")
    table = seated(server, ["totally-normal-periscope"], [])
    plays(table, 0, "play totally-normal-periscope 1", "done")
    page.goto(table.link(0))
    tap(page, seat_tile(page, 1))
    table.script([2, 5])
    press(page, "Throw peels")
    expect(page.locator(".ml-story")).to_contain_text("no doubles")


def test_the_discards_are_paged_newest_first_and_one_is_taken(server, new_page):
    page = new_page("phone")
    table = seated(server, PLAIN[:5], PLAIN[5:], ["bin-day"])
    plays(table, 0, "done", *(f"discard {card}" for card in PLAIN[:4]), "end")
    plays(table, 1, "done", *(f"discard {card}" for card in PLAIN[5:]), "end")
    plays(table, 2, "play bin-day")
    page.goto(table.link(2))
    expect(names(page, ".ml-tray")).to_have_text(["Cheddar", "Toast", "Wobbles", "Pants", "Noodle"])
    tap(page, held_card(page, "toast"))
    assert_fits(page, "love-salvage")
    look(page, "love-salvage")
    press(page, "Older ›")
    expect(names(page, ".ml-tray")).to_have_text(["Tiny Steve", "Bubbles"])
    expect(page.locator("#board [aria-pressed=true]")).to_have_count(0)
    tap(page, held_card(page, "bubbles"))
    press(page, "Take it")
    expect(page.locator('.ml-tray[data-holds="hand"] [data-card="bubbles"]')).to_be_visible()


def test_a_card_is_turned_aside_and_then_back(server, new_page):
    page = new_page("phone")
    trampoline = next(row for row in OWN["actions"] if row["turns"] == "back")
    hands = [["banana-phone"], ["duck"], ["pocket-trampoline"]]
    table = seated(server, *hands, pinks=[DUCK, trampoline])
    plays(table, 0, "play banana-phone 1", "pass")
    plays(table, 2, "pass")
    page.goto(table.link(1))
    press(page, "Turn it aside")
    expect(page.locator(".ml-aim")).to_have_text(["Turn here"] * 2)
    tap(page, seat_tile(page, 2))
    assert_fits(page, "love-turning")
    press(page, "Turn it on Cleo")
    expect(page.locator(".ml-stamp")).to_have_text("Turned")

    page = new_page("phone")
    page.goto(table.link(2))
    expect(page.locator(".ml-does")).to_contain_text("from you")
    assert_fits(page, "love-turned")
    for seat in (0, 1):
        plays(table, seat, "pass")
    press(page, "Turn it back")
    expect(page.locator("#prompt")).to_contain_text("You turn Banana Phone on Ben.")
    table.script([3])
    for seat in (0, 1, 2):
        plays(table, seat, "pass")
    plays(table, 0, "done", "end")
    plays(table, 1, "done", "end")
    expect(page.locator(".ml-mishap")).to_have_text(
        ["“Banana Phone”, turned by you: you got 3 bananas."]
    )


def test_a_card_for_the_leader_aims_itself_and_says_when_that_is_you(server, new_page):
    page = new_page("phone")
    card = "employee-of-the-month"
    table = seated(server, ["bubbles", card], ["noodle", card], [])
    plays(table, 0, "free bubbles")
    page.goto(table.link(0))
    tap(page, held_card(page, card))
    expect(page.locator("#actions")).to_contain_text("Play it on yourself")
    plays(table, 0, "done", "feed", "end")
    page = new_page("phone")
    page.goto(table.link(1))
    tap(page, held_card(page, card))
    press(page, "Play it on Ada")
    expect(seat_tile(page, 0).locator(".ml-score")).to_have_text("0")
