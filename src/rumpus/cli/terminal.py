"""A game at a text prompt."""

import sys

from rumpus.bots.advice import hint
from rumpus.engine.dice import Dice
from rumpus.engine.errors import MoveError
from rumpus.engine.events import Json
from rumpus.engine.match import Match
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.policy import Policy
from rumpus.engine.state import PASS, Outcome

MOST_MOVES_LISTED = 30
HELP = "Type a move or its number; or moves, hint, undo or quit."


class Terminal:
    """People take the seats that have no policy."""

    def __init__(self, match: Match, policies: dict[int, Policy], bot_dice: Dice) -> None:
        self.match = match
        self.policies = policies
        self.bot_dice = bot_dice
        self.people = [seat for seat in range(match.players) if seat not in policies]
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.told = 0

    def run(self) -> None:
        match = self.match
        print(f"{match.game.title}\n{HELP}\n")
        try:
            while (seat := match.turn) is not None:
                self._tell()
                if seat in self.policies:
                    moves = match.state.moves(seat)
                    move = self.policies[seat].choose(match.state, seat, moves, self.bot_dice)
                    match.play(seat, move.text)
                elif self._passes_unasked(seat):
                    match.play(seat, PASS.text)
                else:
                    self._ask(seat)
        except (EOFError, KeyboardInterrupt):
            print("\nStopped before the end.")
            return
        self._tell()
        assert match.outcome is not None
        print(f"\n{match.outcome.text}\n{self._verdict(match.outcome)}")

    def _verdict(self, outcome: Outcome) -> str:
        names = self.match.names
        kind = Payoffs(self.match.game, self.match.players).kind(outcome)
        if kind == "score":
            scores = zip(names, outcome.scores, strict=True)
            return "\n".join(f"{name} scored {score}." for name, score in scores)
        if kind == "together":
            players = "The bots" if not self.people else "You all" if len(names) > 1 else "You"
            return f"{players} {'won' if outcome.winners else 'lost'}."
        if kind == "draw":
            return "A draw."
        return f"Won by: {', '.join(names[seat] for seat in outcome.winners) or 'nobody'}"

    def _tell(self) -> None:
        for entry in self.match.log(self.viewer, self.told):
            print(f"  {entry['text']}")
        self.told = self.match.steps + 1

    def _passes_unasked(self, seat: int) -> bool:
        """A lone person is spared a window that they cannot answer: nobody is there to notice."""
        window = self.match.window
        if window is None or window.sealed:
            return False
        return not window.timed or (len(self.people) == 1 and len(self.match.answers(seat)) == 1)

    def _ask(self, seat: int) -> None:
        match = self.match
        if match.game.has_secrets and len(self.people) > 1 and seat != self.viewer:
            clear = "\033[2J\033[3J\033[H" if sys.stdout.isatty() else ""
            input(f"{clear}Hand over to {match.names[seat]}, then press Enter.")
            self.viewer = seat
        view, offers = match.view(seat), match.offers(seat)
        print("", *view.get("summary", ()), f"\n{view['prompt']}", sep="\n")
        listed = MOST_MOVES_LISTED
        while True:
            for number, offer in enumerate(offers[:listed], 1):
                warning = f"  ! {offer['warning']}" if offer.get("warning") else ""
                print(f"{number:4}  {offer['label']}  [{offer['move']}]{warning}")
            if 0 < listed < len(offers):
                print(f"      and {len(offers) - listed} more: type moves to see them all")
            answer = " ".join(input(f"{match.names[seat]}> ").split())
            listed = len(offers) if answer == "moves" else 0
            try:
                if not listed and self._obey(seat, answer, [offer["move"] for offer in offers]):
                    return
            except MoveError as error:
                print(error)

    def _obey(self, seat: int, answer: str, moves: list[str]) -> bool:
        """Whether the position has changed."""
        known = {str(number): move for number, move in enumerate(moves, 1)}
        known |= {move.casefold(): move for move in moves}
        if answer.casefold() in known:
            self.match.play(seat, known[answer.casefold()])
        elif answer == "quit":
            raise EOFError
        elif answer == "undo":
            self.match.undo(seat)
            self.told = self.match.steps + 1
        elif answer == "hint":
            advice = hint(self.match, seat)
            print(f"{advice['label']} [{advice['move']}]{_prospect(advice)}.")
            return False
        elif answer in ("", "help", "?") or answer.isdigit():
            print(f"The numbers go from 1 to {len(moves)}. {HELP}")
            return False
        else:
            self.match.play(seat, answer)
        return True


def _prospect(advice: Json) -> str:
    if not advice["reliable"]:
        return ""
    about, given = ("", " given best play") if advice["exact"] else ("about ", "")
    if advice["played_for"] == "score":
        return f", with an average score of {about}{round(advice['chance'], 2) + 0:,g}{given}"
    draws = ", counting a draw as a shared win" if advice["draws"] else ""
    return f", with a chance of {about}{advice['chance']:.0%} to win the game{given}{draws}"
