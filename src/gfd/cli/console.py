from rich.console import Console

_WIDTH_OF_A_FILE = 120


def standard_output() -> Console:
    console = Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_OF_A_FILE
    return console
