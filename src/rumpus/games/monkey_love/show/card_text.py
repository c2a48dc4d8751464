"""A card's rules text, made from its row, for whoever holds it and for those who look on."""

from collections.abc import Sequence

from rumpus.contract import Json
from rumpus.games.monkey_love.deck.vocabulary import (
    FATE_FORMS,
    RED_FORMS,
    read_condition,
    read_effect,
)
from rumpus.games.monkey_love.rules.aiming import AIM_NAMED
from rumpus.games.monkey_love.rules.conditions import read_if
from rumpus.games.monkey_love.rules.triggers import TRIGGERS
from rumpus.games.monkey_love.sheets import ANY_RED
from rumpus.games.monkey_love.show.words import count, listed, named, sentence
from rumpus.games.monkey_love.verbs.people import HOLDER, TARGET, THEY, YOU, Person

ALARM_SOUNDS = "Sounds the alarm, which ends the game: everyone draws a fate"


def texts(row: Json) -> Json:
    """The `text` as printed, and `retold` from each side of a card that is in play."""
    if row["kind"] in ("monkey", "fate"):
        words = _monkey_text if row["kind"] == "monkey" else _fate_text
        return {"text": words(row, YOU), "retold": {"theirs": words(row, HOLDER)}}
    sides = {"theirs": (HOLDER, TARGET), "yours": (YOU, TARGET), "at_you": (HOLDER, YOU)}
    retold = {side: _played_text(row, *people) for side, people in sides.items()}
    if row["colour"] == "red" and row["target"] == "rivals" and not row.get("when"):
        retold["turned"] = _played_text({**row, "target": "rival"}, HOLDER, TARGET)
    return {"text": _action_text(row), "retold": retold}


def _sentences(*parts: str) -> str:
    return " ".join(sentence(part[0].upper() + part[1:]) for part in parts if part)


def _monkey_text(row: Json, keeper: Person) -> str:
    amount = row["amount"] or 0
    name, whose, does = keeper.name, keeper.whose, keeper.does
    bananas, each_turn = count(amount, "banana"), f"at the start of {whose} turn"
    fewer = f"{count(amount, 'monkey')} fewer"
    abilities = {
        None: "",
        "no_rocks": "Never throws rocks, which matters only after a False Alarm",
        "extra_draw": f"{does('draw')} up to {count(amount, 'more card')} each turn",
        "forage": f"Finds {name} {bananas} {each_turn}",
        "welcome": f"Gives {name} {bananas} when freed",
        "pickpocket": f"Takes {bananas} from the richest rival {each_turn}",
        "immune": f"Rivals cannot use {_cards_named(row, 'against')} on {name}",
        "loyal": f"No red card can take it from {name}",
        "grip": f"{does('slip')} on peels only with double {amount}s{' or higher' * (amount < 6)}",
        "lucky": f"{does('add')} {amount} to {whose} rolls for red cards",
        "guard": f"Rivals take {amount} off their rolls for red cards against {name}",
        "iron_stomach": f"{does('have')} {count(amount, 'more safe throw')}",
        "quiet": f"At the alarm, the guards hear {fewer} than {does('have')}",
        "alibi": f"If caught, {does('roll')} a die, and on {_or_more(7 - amount)} {does('escape')}",
        "extra_score": f"Scores as {amount + 1} monkeys, but is 1 for a card that needs monkeys",
    }
    return _sentences(abilities[row["ability"]])


def _or_more(face: int) -> str:
    return "a 6" if face == 6 else f"{face}+"


def _action_text(row: Json) -> str:
    needs = f"Needs {count(row['needs'], 'monkey')}" if row["needs"] else ""
    if row["colour"] == "alarm":
        needs = needs and f"{needs} (house rule)"
        return _sentences(needs, "Uses the turn's one red-card play", ALARM_SOUNDS)
    if row["colour"] == "pink":
        return _sentences(*_pink_sentences(row, YOU))
    return _sentences(needs, *_red_sentences(row, AIM_NAMED[row["target"]].words, YOU, THEY))


def _cards_named(row: Json, column: str) -> str:
    def words(name: str) -> str:
        is_any = name.casefold() == ANY_RED and not row.get("has_namesake")
        return "any red card" if is_any else named(name)

    return listed([*map(words, row[column])], "or")


def _pink_sentences(row: Json, player: Person) -> list[str]:
    answered = _cards_named(row, "cancels")
    if not row.get("turns"):
        return [f"Cancels {answered}"]
    aside = f"on someone else that {player.does('pick')}"
    whom = "back on its player" if row["turns"] == "back" else aside
    answered = answered.replace("any red card", "any red card played on a rival")
    return [f"Turns {answered} {whom}", f"It counts as played by {player.name}"]


def _played_text(row: Json, player: Person, rival: Person) -> str:
    """Once a card is on the table, what it needed and whom it might pick no longer matter."""
    if row["colour"] == "alarm":
        return _sentences(ALARM_SOUNDS)
    if row["colour"] == "pink":
        return _sentences(*_pink_sentences(row, player))
    aim = AIM_NAMED[row["target"]]
    if aim.name == "you" or (aim.at_one and not row.get("when")):
        return _sentences(*_red_sentences({**row, "target_needs": 0}, "", player, rival))
    if aim.at_one:
        whom = aim.words.replace("your", f"{player.name}'s") if player.is_named else aim.words
    else:
        whom = f"{'Everyone but' if aim.spares_player else 'Everyone, including'} {player.name}"
    return _sentences(*_red_sentences(row, whom, player, THEY))


def _red_sentences(row: Json, aim: str, player: Person, rival: Person) -> list[str]:
    if row["target_needs"]:
        having = count(row["target_needs"], "monkey")
        aim = f"{aim} with {having} or more" if aim else f"Needs {having}"
    victim = player if row["target"] == "you" else rival
    outcome, stays, unless = _outcome(row, player, victim), "", "otherwise"
    if row["roll"]:
        outcome = f"on a roll of {_or_more(row['roll']).removeprefix('a ')}, {outcome}"
    if row.get("if"):
        condition, unless = read_if(row["if"]), "if the roll fails,"
        tested = victim if condition.of_target else player
        outcome = f"if {tested.does('have')} {condition.wanted(player.name)}, {outcome}"
    if row.get("when"):
        when = _when(row["when"], player)
        if row["target"] == "you":
            outcome = f"{when}, {outcome}"
        else:
            aim = f"{when}, it acts on {aim[0].lower()}{aim[1:]}"
        stays = f"stays in play until {player.does('are')} knocked out"
    otherwise = _named_once(
        listed([_clause(one, player, victim) for one in row.get("otherwise", ())])
    )
    backfire = listed([_clause(effect, player, player) for effect in row["backfire"]])
    return [
        stays,
        f"{aim}: {outcome}" if aim else outcome,
        otherwise and f"otherwise{', with no roll,' * bool(row['roll'])} {otherwise}",
        backfire and f"{unless} {backfire}",
    ]


def _when(trigger: str, owner: Person) -> str:
    whose = f"{owner.name}'s" if owner.is_named else owner.whose
    return TRIGGERS[trigger].words.format(owner=owner.name, whose=whose, frees=owner.does("free"))


def _outcome(row: Json, player: Person, victim: Person) -> str:
    if row["penalty"] not in ("choice", "roll"):
        return _named_once(listed([_clause(one, player, victim) for one in row["effect"]]))
    again = THEY if victim.is_named else victim
    clauses = [_clause(effect, player, again) for effect in row["effect"]]
    if row["penalty"] == "choice":
        return f"{victim.does('choose')} whether {listed(clauses, 'or')}"
    faces = 6 // len(clauses)
    spans = [
        f"{at * faces + 1}" + f"–{(at + 1) * faces}" * (faces > 1) for at in range(len(clauses))
    ]
    results = [f"{span}, {one}" for span, one in zip(spans, clauses, strict=True)]
    return f"{victim.does('roll')}. On {'; on '.join(results)}"


def _clause(effect: str, player: Person, victim: Person) -> str:
    return read_effect(effect, RED_FORMS).clause(player, victim)


def _fate_text(row: Json, drawer: Person) -> str:
    if row["when"] is None:
        return _sentences(_fate_clauses(row["effect"], drawer))
    when = read_condition(row["when"])
    conditions = {
        "first": f"{drawer.name} drew first",
        "last": f"{drawer.name} drew last",
        "nobody caught": "nobody has been caught yet",
        "someone escaped": f"someone has escaped before {drawer.name}",
    }
    condition = conditions.get(when.verb) or f"{drawer.does('have')} {when.quantity} or more"
    return _sentences(
        f"if {condition}, {_fate_clauses(row['effect'], drawer)}",
        f"otherwise {_fate_clauses(row['otherwise'], drawer)}",
    )


def _fate_clauses(effects: Sequence[str], drawer: Person) -> str:
    befalling = [read_effect(effect, FATE_FORMS) for effect in effects]
    if not any(effect.is_ending for effect in befalling):
        befalling.append(read_effect("escape", FATE_FORMS))
    return _named_once(", and ".join(effect.clause(drawer) for effect in befalling))


def _named_once(clauses: str) -> str:
    """Clauses that are all about one named player name them only at the start."""
    subject = clauses.partition(" ")[0]
    is_named = subject in (HOLDER.name, TARGET.name)
    return clauses.replace(f"and {subject}", "and") if is_named else clauses
