"""Change sentences in ways that keep their grammar, so that the detector learns to ignore them."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from training.example import TrainingSentence
from training.treebank import bare_leaves

# Scores, prices, dates and labels as generators write them; the treebank has few.
_FRAMES = """
{Label}: {Name} {score} {Name}.
{Label}: {Name} {digit}, {Name} {digit}.
{Name} {score} {Name}
{Name} {digit} ({Name} {digit}') {Name} {digit}
{Label}: {figure}
{Label}: {Name}, {date}.
{Label} - {price}
{Name} beat {Name} {score} on {date}.
{Name} lost {score} to {Name} at {Name}.
The game ended {score}.
It finished {score} after {Name} scored in the {digit}0th minute.
{Name} makes it {score}!
{Name} won {score} in front of {digit},{digit}00 fans.
Tickets cost {price} and go on sale on {date}.
A room at {Name} is {price} a night.
Expect to pay {price} for a seat.
The {price} bracket sells best.
Critics gave {Name} {rating}.
The film is rated {rating}.
{Name} holds a score of {rating} among its readers.
{Name} was born on {date} in {Name}.
{Name} opened on {date} and closes at {digit}:30 pm.
The forecast for {date} is {measure}, with light rain.
It reached {measure} on {date}.
""".strip().splitlines()
_LABELS = (
    "Half time,Full time,FT,Result,Final score,Price,Date,Status,Total,Update,Kick-off,Summary"
)
_TITLES = """
Judge Justice Coach Mayor Chef Detective Officer Sergeant Professor Nurse Captain Pastor
Sheriff Senator Minister Director Inspector Coroner Chancellor Councillor Bishop Ranger Doctor
""".split()
_UNITS = """GB MB TB GHz kHz mAh Wh kWh kW W V m/s km/h mph Mbps MB/s fps dpi rpm psi kPa mg mcg μg
mg/dL mmol/L g/cm³ kg lbs oz ml mL tbsp tsp mm cm nm km m² kcal ppm dB ms ns °C °F hp Nm""".split()
_MONTHS = "January February March April May June July August September October November December"


@dataclass
class Restyler:
    """Makes random changes of names, letter case and punctuation."""

    rng: Random
    names: Sequence[str]
    common_words: Sequence[str]
    phrases: Sequence[str]
    """Short phrases and clauses, from which the titles of works are made."""

    def rename(self, example: TrainingSentence) -> None:
        """Swap a one-word name for an odd one, such as "Bread by Night" or "Judge Orr"."""
        alone = [
            word
            for word in example.tagged("name")
            if word.entry == "generic_proper_ne" or word.entry.startswith(word.form.lower())
            if not word.error
            and not any(
                example.neighbour(word, step).tag.startswith(("name", "noun", "det", "adj", "num"))
                for step in (-1, 1)
            )
            and not word.form.endswith("day")
            and word.form not in _MONTHS
        ]
        if alone:
            make = self.rng.choice(
                [self._name, self._name, self._person, self._product, self._work]
            )
            new = bare_leaves(make())
            for word in new:
                word.tag = "punctuation" if word.form in "'\"" else "name"
            example.splice(self.rng.choice(alone), 1, new)

    def put_code(self, example: TrainingSentence) -> None:
        """Put inline code or TeX in the place of a name, a number or a noun."""
        words = example.tagged("name", "number", "noun.singular", "noun.mass")
        words = [word for word in words if example.neighbour(word, -1).tag != "name"]
        for word in self.rng.sample(words, min(len(words), self.rng.randint(1, 2))):
            word.form = self.rng.choice(["`x`", "`x`", "$x$"])

    def put_measure(self, example: TrainingSentence) -> None:
        """Put a measure such as "1,024 GB" in the place of an amount such as "two miles"."""
        amounts = [
            number
            for number in example.tagged("number")
            if example.neighbour(number, -1).tag.startswith(("verb", "preposition"))
            and (noun := example.neighbour(number, 1)).tag == "noun.plural"
            and not (number.error or noun.error)
        ]
        if amounts:
            low, high = self.rng.randint(1, 99), self.rng.randint(100, 9999)
            figure = self.rng.choice(
                [f"{low}", f"{high:,}", f"{high / 100}", f"~{low}", f"{low}–{high}"]
            )
            measure = figure + self.rng.choice([" ", " ", ""]) + self.rng.choice(_UNITS)
            example.splice(self.rng.choice(amounts), 2, bare_leaves(measure))

    def restyle(self, example: TrainingSentence) -> None:
        """Vary case, final stops, hyphens, currencies, and the article before an abbreviation."""
        for word in example.words:
            # A constraint judges these by their sound, so the detector must learn to leave them.
            if word.form in ("a", "an") and not word.error:
                follower = example.neighbour(word, 1)
                if follower.form and not follower.is_plain:
                    word.form = self.rng.choice(["a", "an"])
        if self.rng.random() < 0.15 and example.words[-1].form == "." and len(example.words) > 2:
            example.prune(example.words[-1])
        if self.rng.random() < 0.3:
            for hyphen in [word for word in example.words if word.form == "-" and not word.spaced]:
                follower = example.neighbour(hyphen, 1)
                if follower.tag.startswith(("adjective", "verb.passive", "noun")):
                    follower.spaced = True
                    example.prune(hyphen)
        currency = self.rng.choice("$$££€")
        lower = self.rng.random() < 0.18
        for word in example.words:
            word.form = currency if word.form == "$" else word.form.lower() if lower else word.form

    def figures(self) -> TrainingSentence:
        """Make a grammatical sentence or fragment that is mostly names and numbers."""
        parts = self.rng.choice(_FRAMES).replace("}", "{").split("{")
        parts[1::2] = [self._fill(slot) for slot in parts[1::2]]
        return TrainingSentence(bare_leaves("".join(parts)))

    def _name(self) -> str:
        def word() -> str:
            pool = self.names if self.rng.random() < 0.4 else self.common_words
            return self.rng.choice(pool).capitalize()

        shape = self.rng.choice(
            ["{}", "{} {}", "{} {}", "The {}", "The {}", "The {} {}", "{} {} {}", "{} LINK {}"]
        )
        link = self.rng.choice(["of", "and", "&", "by", "on the", "in"])
        return shape.replace("LINK", link).format(word(), word(), word())

    def _person(self) -> str:
        names = self.rng.sample(self.names, self.rng.choice([1, 1, 2]))
        return " ".join([self.rng.choice(_TITLES), *names])

    def _product(self) -> str:
        pick, number = self.rng.choice, self.rng.randint
        model = pick([f"{number(2, 19)}", f"{pick('AXSZM')}{number(2, 900)}", f"{number(1, 9)}.0"])
        return f"{pick(['', 'The '])}{pick(self.names)} {model}{pick(['', '', ' Pro', ' Max'])}"

    def _work(self) -> str:
        words = self.rng.choice(self.phrases).split()
        title = " ".join(w if at and len(w) < 4 else w.capitalize() for at, w in enumerate(words))
        quote = self.rng.choice(['"', '"', '"', "'"])
        return quote + title + quote

    def _fill(self, slot: str) -> str:
        pick, number = self.rng.choice, self.rng.randint
        low, day, year = number(2, 90), number(1, 28), number(1900, 2030)
        month, sign = pick(_MONTHS.split()), pick("$£€")
        choices = {
            "Name": [self._name(), pick(self.names), pick(self.names)],
            "Label": _LABELS.split(","),
            "digit": [str(number(1, 9))],
            "score": [f"{number(0, 5)}{dash}{number(0, 5)}" for dash in ("-", " - ", "–", ":")],
            "price": [f"{sign}{low}", f"{sign}{low}-{low + 10}", f"{sign}{low}.99", f"{low} EUR"],
            "date": [
                f"{day} {month} {year}",
                f"{month} {day}, {year}",
                f"{year}-{number(1, 12):02}-{day:02}",
                f"{day}/{number(1, 12)}/{year}",
            ],
            "rating": [f"{number(1, 9)} out of 10", f"{number(1, 4)}.{number(0, 9)}/5", f"{low}%"],
            "measure": [f"{low}°C", f"{low}.{number(0, 9)} °F", f"{low} km/h", f"-{day} degrees"],
        }
        if slot == "figure":
            return self._fill(pick(["price", "date", "rating", "measure", "score"]))
        return pick(choices[slot])
