def print_game() -> None:
    raise NotImplementedError
