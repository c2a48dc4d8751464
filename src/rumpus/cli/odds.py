CONTEXT: dict[str, bool] = {}


def odds() -> None:
    raise NotImplementedError
