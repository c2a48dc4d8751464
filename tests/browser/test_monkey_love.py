"""Monkeys Need Love Too in a browser."""

from playwright.sync_api import expect

from rumpus.engine.registry import get_game
from tests.browser.cards import PLAIN, choose, held_card, make, opening, seat_tile, turn_to
from tests.browser.driving import at_rest, look, moved_on, my_turn, positions, press, tap
from tests.browser.fitting import asking_steps, assert_fits, hardest_decisions

MARKUP = "<img src=x onerror=alert(1)>"
RARE = [
    {"name": name, "colour": "red", "copies": 3, "target": target, "effect": [effect]}
    for name, target, effect in (
        ("Musical Chairs", "everyone", "pass 1 monkey left"),
        ("Jumble Sale", "you", "take 1 card from discards"),
    )
]
EVENTFUL = [
    {"name": effect.title(), "copies": copies, "effect": [effect]}
    for effect, copies in (("lose 1 monkey", 4), ("caught", 4), ("false alarm", 2))
]


def test_six_play_a_whole_game(server, new_page):
    page = new_page("phone")
    seats = ["human"] + ["heuristic"] * 5
    table = server.table("monkey-love", seats, seed=2, options={"max_rounds": 5})
    page.goto(table.link(0))
    for _, offer in positions(page, table, 0, choose, lambda *_: None, whole=True):
        make(page, offer)
    press(page, "Close")
    expect(page.locator('.ml-tray[data-holds="fates"]')).to_be_visible()
    assert_fits(page, "love-end")
    look(page, "love-end")


def test_every_decision_fits_with_six_players_and_is_answered_by_tapping(server, new_page):
    page = new_page("phone", color_scheme="dark")
    actions = [*get_game("monkey-love").content()["actions"], *RARE]
    content = {"actions": actions, "fates": EVENTFUL}
    setup = {"players": 6, "content": content, "options": {"max_rounds": 12}}
    found, wanted = {}, asking_steps("monkey_love")
    for seed in range(60):
        if set(found) != wanted:
            found = hardest_decisions("monkey-love", [{**setup, "seed": seed}]) | found
    assert set(found) == wanted
    del found["PeelWindow"]  # a table passes there for people, who can throw at any time
    for kind, (record, seat) in found.items():
        brief = {**record, "content": content}  # with every sheet, it is too long to post
        table = server.table_from(brief, ["human"] * 6, settings={"window_seconds": 120})
        page.goto(table.link(seat))
        seen = my_turn(page, table, seat)
        assert_fits(page, f"love-{kind}")
        offer = choose(seen)
        if card := offer["target"].get("card"):
            turn_to(page, offer)
            tap(page, held_card(page, card))
            assert_fits(page, f"love-{kind}-chosen")
            tap(page, held_card(page, card))
        if kind == "Play":
            look(page, "love-play")
        make(page, offer)
        if kind == "CancelWindow":
            expect(page.locator("#prompt")).to_contain_text("Your answer is in")
        else:
            moved_on(table, seat, seen)


def easy_alarm():
    actions = get_game("monkey-love").content()["actions"]
    rows = [{**row, "needs": 1} if row["colour"] == "alarm" else row for row in actions]
    return {"actions": [row for row in rows if row["colour"] != "pink"]}


def test_players_sharing_a_device_go_through_false_alarm_rocks_and_jail(server, page):
    fillers = ["poo-fling", "bath-time", "tickle-ambush", "sticky-fingers"]
    hands = [
        ["bananas-5", "no-coco-no", "bubbles", *fillers[:3]],
        ["bananas-4", *PLAIN[1:6]],
        ["bananas-1", *PLAIN[6:], "rick", "clover", "velcro"],
    ]
    table = server.table_from(opening(hands, easy_alarm()), ["human"] * 3)
    for seat in (2, 1, 0):
        page.goto("about:blank")
        page.goto(table.link(seat))
        page.wait_for_selector("main.table")

    def take_device(name):
        expect(page.locator(".handover h2")).to_have_text(f"Pass to {name}")
        expect(page.locator("#board")).to_be_hidden()
        press(page, f"I am {name}")

    def play(seat, move):
        seen = my_turn(page, table, seat)
        make(page, next(offer for offer in seen["moves"] if offer["move"] == move))
        return moved_on(table, seat, seen)

    look(page, "love-handover")
    take_device("Ada")
    play(0, "free bubbles")
    table.script(["laundry-chute", "squeaky-shoes", "false-alarm"])
    play(0, "play no-coco-no")
    at_rest(page)
    tap(page, held_card(page, "squeaky-shoes"))
    expect(page.locator(".ml-words")).to_contain_text("Ben is caught.")
    look(page, "love-false-alarm")
    after = play(0, "stay")
    assert [one["place"] for one in after["view"]["players"]] == ["outside", "jail", "lab"]

    take_device("Cleo")
    play(2, "done")
    play(2, "end")
    take_device("Ada")
    expect(seat_tile(page, 1)).to_contain_text("In jail")
    table.script([1, 2, 3, 4, "bananas-2", "king-chonk", "jitters", "grumbles"])
    play(0, "rocks")
    take_device("Ben")
    at_rest(page)
    after = play(1, "bribe")
    assert after["view"]["players"][1]["place"] == "lab"
    play(1, "done")
    play(1, "end")
    take_device("Cleo")
    play(2, "done")
    play(2, "end")
    take_device("Ada")
    table.script([6, 6, "school-trip", "school-trip"])
    assert play(0, "rocks")["outcome"]["winners"] == [0]
    expect(page.locator("#result")).to_contain_text("Ada won")


def test_a_tapped_card_shows_its_text_and_why_it_cannot_be_played(server, new_page):
    page = new_page("phone")
    held = ["no-coco-no", "tickle-ambush", "banana-phone", "jitters", "professor-pickles"]
    hands = [["bananas-5"] * 3 + held, ["bananas-1", *PLAIN[:5]], [*PLAIN[5:], "rick", "clover"]]
    table = server.table_from(opening(hands), ["human"] * 3)
    page.goto(table.link(0))
    at_rest(page)
    prompt, words = page.locator("#prompt"), page.locator(".ml-words")
    tap(page, held_card(page, "no-coco-no"))
    expect(prompt).to_contain_text("needs 4 monkeys; you have 0")
    expect(words).to_contain_text("2 will get you caught")
    assert words.evaluate("(words) => words.scrollHeight <= words.clientHeight + 1")
    assert_fits(page, "love-alarm")
    tap(page, held_card(page, "tickle-ambush"))
    expect(prompt).to_contain_text("needs 1 monkey; you have 0")
    expect(words).to_contain_text("on 5–6, they lose 1 monkey.")
    assert_fits(page, "love-refused")
    page.set_viewport_size({"width": 667, "height": 331})
    assert words.evaluate("(words) => words.scrollHeight <= words.clientHeight + 1")
    tap(page, held_card(page, "banana-phone"))
    tap(page, seat_tile(page, 2))
    expect(prompt).to_have_text("Cleo has no bananas.")
    tap(page, seat_tile(page, 1))
    expect(page.locator("#actions")).to_contain_text("Play it on Ben")
    assert_fits(page, "love-aimed")
    tap(page, held_card(page, "banana-phone"))
    expect(page.locator("#board [aria-pressed=true]")).to_have_count(0)

    drawn = ["conga-line", "princess-stinkerbell", "better-snacks-over-here"]
    for seat, moves in enumerate(["free jitters,done,feed,end", "done,end", "done"]):
        for move in moves.split(","):
            table.play(seat, move)
    table.script(drawn)
    at_rest(page, table.play(2, "end")["version"])
    expect(page.locator(".ml-held-card")).to_have_count(5 + 2)
    assert_fits(page, "love-big-hand")


def test_peels_warn_of_an_overdose_and_a_missed_turn_is_announced(server, new_page):
    page = new_page("phone")
    hands = [["bananas-5"] * 3 + PLAIN[:5], ["bananas-5"] * 2 + [*PLAIN[5:], "rick", "clover"]]
    table = server.table_from(opening(hands), ["human", "human"])
    page.goto(table.link(0))
    for _ in range(3):
        table.script([1, 2])
        at_rest(page, table.play(1, "throw 0")["version"])
    for _ in range(2):  # live, and after a reload
        expect(page.locator("[data-newest]")).to_have_text(
            "Ben throws peels at you 3 times: all miss."
        )
        page.reload()
    for move in ("done", "end"):
        table.play(0, move)
    for _ in range(5):
        table.script([1, 2])
        at_rest(page, table.play(0, "throw 1")["version"])
    tap(page, seat_tile(page, 1))
    assert_fits(page, "love-peels")
    table.script([1, 2, 3])
    # The last safe throw, with an eager second tap before its result is in.
    page.locator('[data-move="throw 1"]').evaluate("(button) => [button.click(), button.click()]")
    expect(page.locator(".ml-eaten")).to_have_text("0 safe throws left")
    at_rest(page)
    assert table.get(0)["view"]["players"][0]["throws"] == 6
    press(page, "Throw peels")
    expect(page.get_by_role("dialog")).to_contain_text("no safe throws left")
    tap(page, page.locator("[data-confirm]"))
    expect(page.locator("[data-newest]")).to_contain_text("You are knocked out by potassium")
    expect(seat_tile(page, 0)).to_contain_text("Knocked out")
    for move in ("done", "end") * 2:
        table.play(1, move)
    expect(page.locator("#prompt")).to_contain_text("You missed a turn, knocked out by potassium")
    expect(page.locator(".ml-mishap")).to_have_text(
        "Your peels: you were knocked out, and missed a turn."
    )


def test_only_a_rival_is_urged_to_cancel_and_a_users_card_stays_text(server, new_page):
    page = new_page("phone")
    actions = get_game("monkey-love").content()["actions"]
    mine = {"name": MARKUP, "colour": "red", "target": "rival", "effect": ["steal 3 bananas"]}
    answer = {"name": "=Nope", "colour": "pink", "cancels": [MARKUP], "copies": 2}
    card = "img-src-x-onerror-alert-1"
    hands = [[card, "nope", *PLAIN[:3]], ["bananas-5", "nope", *PLAIN[4:]]]
    record = opening(hands, {"actions": [*actions, mine, answer]})
    table = server.table_from(record, ["human", "human"], settings={"window_seconds": 120})
    page.goto(table.link(1))
    at_rest(page)
    table.play(0, f"play {card} 1")
    expect(page.locator("#prompt")).to_contain_text(MARKUP)
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.locator(".ml-does")).to_have_text("Ada takes 3 bananas from you.")
    expect(page.locator("#actions button")).to_have_text(["Cancel it with =Nope", "Let it happen"])
    look(page, "love-window")
    own = new_page("phone")
    own.goto(table.link(0))
    expect(own.locator("#actions button")).to_have_text(["Let it happen"])
    expect(own.locator("[data-live]")).to_have_count(0)
    press(page, "Cancel it")
    expect(page.locator("#prompt")).to_contain_text("Your answer is in")
    assert table.get(0)["window"]["answered"] is None


def test_a_turn_opens_on_what_was_done_to_you_and_by_whom(server, new_page):
    page = new_page("phone")
    hands = [
        ["bananas-5", "bananas-5", "definitely-one-monkey", *PLAIN[:4]],
        ["bananas-5", "banana-phone", *PLAIN[4:]],
        ["bananas-4", "bath-time", "rick", "clover", "velcro", "grumbles"],
    ]
    actions = [row for row in get_game("monkey-love").content()["actions"] if not row["cancels"]]
    table = server.table_from(opening(hands, {"actions": actions}), ["human"] * 3)
    for move in ("free definitely-one-monkey", "done", "feed", "end"):
        table.play(0, move)
    page.goto(table.link(0))
    expect(seat_tile(page, 0).locator(".ml-worth")).to_have_text("×2")
    expect(seat_tile(page, 0).locator("[data-power]")).to_have_count(1)
    table.script([3, 1, 2])
    for move in ("play banana-phone 0", "throw 2", "done", "end"):
        table.play(1, move)
    table.script([6, 4, 4])
    for move in ("play bath-time 0", "throw 1", "done", "end"):
        table.play(2, move)
    for _ in range(2):  # live, and after a reload
        expect(page.locator(".ml-mishap")).to_have_text(
            [
                "Ben's “Banana Phone”: you lost 3 bananas.",
                "Cleo's “Bath Time”: Definitely One Monkey went back to your hand.",
            ]
        )
        page.reload()
    at_rest(page)
    expect(page.locator(".ml-lead")).to_have_text("Nobody leads: no monkeys are free.")
    assert_fits(page, "love-recap")
    table.play(0, "free definitely-one-monkey")
    expect(page.locator(".ml-recap")).to_have_count(0)
    look(page, "love-counts-as-two")


def test_a_knocked_out_rival_stays_so_under_aim_and_the_recap_names_the_leader(server, new_page):
    page = new_page("phone")
    hands = [["bananas-5", "banana-phone", *PLAIN[:4]], ["bananas-5", "rick", *PLAIN[4:]]]
    table = server.table_from(opening(hands), ["human"] * 2)
    for move in ("free bubbles", "done", "feed", "end"):
        table.play(0, move)
    table.script([4, 4])
    for move in ("free rick", "throw 0", "done", "feed", "end", "done", "feed", "end"):
        table.play(1, move)
    page.goto(table.link(0))
    expect(page.locator(".ml-lead")).to_have_text("You and Ben share the lead with 1 monkey.")
    assert_fits(page, "love-lead")
    table.script([4, 4])
    at_rest(page, table.play(0, "throw 1")["version"])
    tap(page, held_card(page, "banana-phone"))
    expect(seat_tile(page, 1).locator(".ml-tag")).to_have_text(["Knocked out", "Play here"])
