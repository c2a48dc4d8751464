"""`Piles` against a table of real cards, on which a test can work out what a seat might believe."""

import copy
import pickle
from collections import Counter
from random import Random

import pytest

from rumpus.contract import Card, CardState, Log, Piles, ScriptedDice, SeededDice

NAMES = [0, 1, 2, "deck", "bin", "table", "shared", "prizes"]
VIEWERS = [0, 1, 2, None]
WATCHERS = {0: {0}, 1: {1}, 2: {2}, "table": set(VIEWERS), "shared": {0, 2}}


def cards(text):
    return [Card(id) for id in text]


def ids(pile):
    return "".join(card.id for card in pile)


def fresh():
    return Piles(
        3,
        deck=cards("aabbcdef"),
        bin=[],
        prizes=cards("axy"),
        face_up=["table"],
        owners={"shared": [0, 2]},
    )


def everything(piles):
    return [[ids(piles[name]), *(ids(piles.known(name, v)) for v in VIEWERS)] for name in NAMES]


def known(piles, seat):
    return [(len(piles[name]), ids(piles.known(name, seat))) for name in NAMES]


def imagined(piles, seat, seed):
    twin = piles.clone()
    twin.redeal(seat, SeededDice(seed))
    return twin


def disguised(piles, seat, seed):
    twin = piles.clone()
    twin.swap_unseen(seat, SeededDice(seed))
    return twin


def act(piles, script, luck):
    """One thing done at random. `script` decides all that is public. Gives who saw which cards."""
    source = script.choice([name for name in NAMES if piles[name]])
    target, deed = script.choice(NAMES), script.randrange(8)
    seats = script.sample(range(3), script.choice([0, 0, 1, 2]))
    card = luck.choice(piles[source])
    if deed == 0:
        piles.show(source, to=seats)
        return set(seats), ids(piles[source])
    if deed == 1:
        piles.show(source, card, to=seats)
        return set(seats), card.id
    watching = WATCHERS.get(source, set()) | WATCHERS.get(target, set())
    if deed == 2:
        moved = ids(piles[source])
        piles.move_all(source, target)
        return watching, moved
    piles.move(card, source, target, seen_by=seats)
    return watching | set(seats), card.id


def played(seed, steps, luck):
    piles, script, chance = fresh(), Random(seed), Random(luck)
    return piles, [act(piles, script, chance) for _ in range(steps)]


def assert_sound(piles):
    assert sorted("".join(ids(piles[name]) for name in NAMES)) == sorted("aabbcdefaxy")
    for name in NAMES:
        for seat in VIEWERS:
            assert Counter(ids(piles.known(name, seat))) <= Counter(ids(piles[name]))
        for seat in WATCHERS.get(name, ()):
            assert ids(piles.known(name, seat)) == ids(piles[name])


@pytest.mark.parametrize("seed", range(30))
def test_imagine_and_disguise_agree_with_what_a_seat_knows_and_can_be_played_on(seed):
    piles, _ = played(seed, 3 + seed, seed)
    assert_sound(piles)
    before = everything(piles)
    for seat in VIEWERS:
        guess, disguise = imagined(piles, seat, seed), disguised(piles, seat, seed)
        assert everything(imagined(disguise, seat, seed)) == everything(guess)
        for twin in (guess, disguise):
            assert known(twin, seat) == known(piles, seat)
            chance = Random(seed)
            for _ in range(6):
                act(twin, chance, chance)
            assert_sound(imagined(twin, 1, seed))
    assert everything(piles) == before


def test_games_that_looked_the_same_to_a_seat_are_imagined_the_same():
    differed = 0
    for seed in range(25):
        first = {}
        for luck in range(12):
            piles, sights = played(seed, 5, luck)
            for seat in VIEWERS:
                saw = (seat, *(what if seat in who else None for who, what in sights))
                guess, truth = everything(imagined(piles, seat, 0)), everything(piles)
                earlier_guess, earlier_truth = first.setdefault(saw, (guess, truth))
                assert guess == earlier_guess
                differed += truth != earlier_truth
    assert differed > 100


def hands_imagined(piles, name, seat):
    return {ids(imagined(piles, seat, seed)[name]) for seed in range(80)}


def test_unseen_cards_are_equally_likely_and_two_decks_never_mix():
    piles = Piles(2, deck=cards("abcd"), prizes=cards("xy"))
    piles.deal("deck", 1, ScriptedDice("ab"))
    counts = Counter(ids(imagined(piles, 0, seed)[1]) for seed in range(900))
    assert set(counts) == set("bcd")
    assert all(255 < count < 345 for count in counts.values())  # 300, give or take 3 deviations
    assert {ids(disguised(piles, 0, seed)[1]) for seed in range(40)} == set("bcd")


def test_a_shown_card_is_remembered_by_those_who_saw_it():
    piles = Piles(3, deck=cards("abcde"))
    for _ in range(2):
        piles.move(piles["deck"][0], "deck", 1)
    piles.show(1, "a", to=0)
    assert [ids(piles.known(1, seat)) for seat in VIEWERS] == ["a", "ab", "", ""]
    assert hands_imagined(piles, 1, 0) == {"ab", "ac", "ad", "ae"}


def test_a_card_laid_face_down_from_a_known_hand_is_one_of_that_hand():
    piles = Piles(2, deck=cards("abcde"), bin=[])
    for id in "abc":
        piles.move(id, "deck", 1, face_up=True)
    piles.move("b", 1, "bin")
    assert piles.known(1, 0) == []
    assert hands_imagined(piles, "bin", 0) == set("abc")
    piles.show("bin")
    assert ids(piles.known(1, 0)) == "ac"


def test_a_card_shuffled_back_is_lost_sight_of_at_the_next_draw():
    piles = Piles(2, deck=cards("abc"), face_up=["discards"])
    piles.move("a", "deck", 1)
    piles.move("b", "deck", "discards")
    piles.move_all("discards", "deck")
    assert ids(piles.known("deck", 0)) == "b"
    assert hands_imagined(piles, 1, 0) == {"a", "c"}
    piles.draw("deck", 1, ScriptedDice("c"))
    assert piles.known("deck", 0) == []
    assert hands_imagined(piles, 1, 0) == {"ab", "ac", "bc"}


def test_only_a_face_up_pile_keeps_an_order():
    piles = Piles(1, deck=cards("abcd"), face_up=["trick"])
    for id, target in zip("dcba", [0, 0, "trick", "trick"], strict=True):
        piles.move(id, "deck", target)
    assert (ids(piles[0]), ids(piles["trick"])) == ("cd", "ba")


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda piles: piles.move("a", "deck", "dekc"), "no pile 'dekc'.*deck"),
        (lambda piles: piles.move("x", "deck", 0), "no card 'x' in 'deck'"),
        (lambda piles: piles.draw("bin", 0, SeededDice(0)), "no card to draw from 'bin'"),
        (lambda piles: piles.move("a", "deck", 0, seen_by=[3]), "no seat 3"),
    ],
)
def test_a_slip_is_named_and_changes_nothing(slip, words):
    piles = fresh()
    with pytest.raises((KeyError, ValueError), match=words):
        slip(piles)
    assert everything(piles) == everything(fresh())


class Box:
    pass


class Nested(CardState):
    def __init__(self):
        self.box = Box()
        self.box.piles = Piles(2, deck=cards("abcdef"))
        self.box.piles.deal("deck", 2, SeededDice(0))
        self.rows = [[1], {"set": {2}}]
        self.first = self.rows[0]


def test_a_card_state_clones_and_imagines_whatever_it_holds():
    state = Nested()
    for twin in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        twin.first.append(5)
        twin.rows[1]["set"].add(5)
        twin.box.piles.move_all(0, 1)
        assert twin.rows == [[1, 5], {"set": {2, 5}}]
        assert (state.rows, len(state.box.piles[0])) == ([[1], {"set": {2}}], 2)
    assert len({ids(state.imagine(0, SeededDice(seed)).box.piles[1]) for seed in range(60)}) == 6


@pytest.mark.parametrize(
    ("audience", "readers"),
    [
        ({"only": 1}, [1]),
        ({"only": [0, 2]}, [0, 2]),
        ({"only": []}, []),
        ({"hidden_from": 0}, [1, 2, None]),
        ({"hidden_from": range(2)}, [2, None]),
    ],
)
def test_one_call_words_an_event_for_those_who_see_and_those_who_do_not(audience, readers):
    log = Log()
    log.add("swap", "It is a 5.", {"card": 5}, otherwise="It is a card.", **audience)
    for seat in VIEWERS:
        read = [(event.text, event.data) for event in log.events if event.is_seen_by(seat)]
        assert read == [("It is a 5.", {"card": 5}) if seat in readers else ("It is a card.", {})]
