"""What a designer keeps on the server: named versions of a game, and the draft in hand."""
