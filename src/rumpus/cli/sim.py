def sim() -> None:
    raise NotImplementedError
