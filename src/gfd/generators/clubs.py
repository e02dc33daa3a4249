"""What fans call the clubs. Each name is also an alias in the `football` domain."""

from typing import NamedTuple


class Club(NamedTuple):
    short: str
    nickname: str | None = None


_CLUBS = {
    "AFC Bournemouth": Club("Bournemouth", "the Cherries"),
    "Arsenal": Club("Arsenal", "the Gunners"),
    "Aston Villa": Club("Villa"),
    "Brentford": Club("Brentford", "the Bees"),
    "Brighton & Hove Albion": Club("Brighton", "the Seagulls"),
    "Burnley": Club("Burnley", "the Clarets"),
    "Chelsea": Club("Chelsea", "the Blues"),
    "Crystal Palace": Club("Palace", "the Eagles"),
    "Everton": Club("Everton", "the Toffees"),
    "Fulham": Club("Fulham", "the Cottagers"),
    "Hull City": Club("Hull", "the Tigers"),
    "Leeds United": Club("Leeds"),
    "Leicester City": Club("Leicester", "the Foxes"),
    "Liverpool": Club("Liverpool", "the Reds"),
    "Manchester City": Club("Man City"),
    "Manchester United": Club("Man United", "the Red Devils"),
    "Middlesbrough": Club("Middlesbrough"),
    "Newcastle United": Club("Newcastle", "the Magpies"),
    "Norwich City": Club("Norwich", "the Canaries"),
    "Sheffield United": Club("Sheffield United", "the Blades"),
    "Southampton": Club("Southampton", "the Saints"),
    "Stoke City": Club("Stoke", "the Potters"),
    "Sunderland": Club("Sunderland", "the Black Cats"),
    "Swansea City": Club("Swansea", "the Swans"),
    "Tottenham Hotspur": Club("Tottenham"),
    "Watford": Club("Watford", "the Hornets"),
    "West Bromwich Albion": Club("West Brom", "the Baggies"),
    "West Ham United": Club("West Ham", "the Hammers"),
    "Wolverhampton Wanderers": Club("Wolves"),
}
# Against these, the nickname could be taken for theirs.
_RIVAL_CLAIMS = {"the Blues": ("Everton", "Manchester City"), "the Reds": ("Manchester United",)}


def club(name: str, opponent: str) -> Club:
    known = _CLUBS.get(name, Club(name))
    return Club(known.short) if opponent in _RIVAL_CLAIMS.get(known.nickname or "", ()) else known


def ground(venue: str) -> str:
    """As it stands after "at"."""
    if venue.startswith("The "):
        return f"the {venue[4:]}"
    return f"the {venue}" if "Stadium" in venue and "'" not in venue else venue
