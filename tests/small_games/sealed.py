"""Sealed bids for lots, where the highest bid wins and pays the second highest.

A lot is worth 2 to whoever buys it. Bidding 2 never does worse than another bid, whatever the
others choose. With two seats at random, each makes (4 x 2 + 3 x 1 + 2 x 0 - 1) / 25 =
0.4 a lot, and a bid of 2 makes (2 + 1) / 5 = 0.6.
"""

from rumpus.contract import Game, Move, Options, Outcome, Rules, SealedState, option, who, you

WORTH = 2
BIDS = {f"bid {amount}": amount for amount in range(5)}
MOVES = [Move(text) for text in BIDS]


class Auction(SealedState):
    def __init__(self, players, lots):
        self.lots, self.sold, self.profits = lots, 0, [0] * players

    def choosers(self):
        return range(len(self.profits)) if self.sold < self.lots else []

    def choices(self, seat):
        return MOVES

    def resolve(self, chosen, dice, log):
        bids = {seat: BIDS[move.text] for seat, move in chosen.items()}
        *_, price, best = sorted(bids.values())
        buyer = max(bids, key=bids.get)
        if best > price:
            self.profits[buyer] += WORTH - price
        self.sold += 1
        if log:
            for seat, bid in bids.items():
                log.add("bid", f"{you(seat, 'bids')} {bid}.", reveals=True)
            sale = f"{you(buyer, 'pays')} {price}." if best > price else "A tie: there is no sale."
            log.add("sale", sale, reveals=True)

    def round(self):
        return min(self.sold + 1, self.lots)

    def view(self, seat):
        own = self.sealed(seat)
        return {
            "prompt": f"Bid for a lot worth {WORTH}." if self.choosers() else "All is sold.",
            "summary": [f"Profits: {', '.join(map(str, self.profits))}"],
            "bid": own and own.text,
        }

    def outcome(self):
        if self.choosers():
            return None
        winners = [seat for seat, made in enumerate(self.profits) if made == max(self.profits)]
        text = f"Most profit: {' and '.join(map(who, winners))}."
        return Outcome(winners, list(self.profits), "profit", text)


class AuctionRules(Rules):
    def __init__(self, players, lots):
        self.players, self.lots = players, lots

    def start(self, dice, log):
        return Auction(self.players, self.lots)


class AuctionOptions(Options):
    lots: int = option(1, "How many lots are sold.", "house", ge=1, le=5)


class SealedBids(Game):
    id = "sealed"
    title = "Sealed Bids"
    min_players, default_players, max_players = 2, 2, 3
    has_secrets = True
    played_for = "score"
    options = AuctionOptions

    def rules(self, setup):
        return AuctionRules(setup.players, setup.options.lots)
