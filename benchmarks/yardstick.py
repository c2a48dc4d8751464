"""OpenSpiel's `crazy_eights`, played at random wholly in C++: the speed that we compare with."""

import time

import pyspiel

COUNTED_GAMES = 2000


class Yardstick:
    """Counts decisions once, untimed, and then times whole games in processor time."""

    def __init__(self) -> None:
        self.game = pyspiel.load_game("crazy_eights")
        seats = range(self.game.num_players())
        self.bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in seats]
        self.played = 0
        decisions = sum(
            step.player >= 0 for _ in range(COUNTED_GAMES) for step in self._play().full_history()
        )
        self.decisions_per_game = decisions / COUNTED_GAMES

    def _play(self) -> "pyspiel.State":
        state = self.game.new_initial_state()
        self.played += 1
        pyspiel.evaluate_bots(state, self.bots, self.played)
        return state

    def rate(self, seconds: float = 1.0) -> float:
        """Decisions a second, forced ones included."""
        start, games = time.process_time(), 0
        while (elapsed := time.process_time() - start) < seconds:
            for _ in range(100):
                self._play()
            games += 100
        return games * self.decisions_per_game / elapsed


if __name__ == "__main__":
    yardstick = Yardstick()
    print(f"{yardstick.rate():,.0f} decisions/s, {yardstick.decisions_per_game:.1f} a game")
