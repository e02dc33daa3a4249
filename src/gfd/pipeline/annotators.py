"""Load the engines and models that a run's metrics need, and no others."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gfd.core.errors import UnavailableError
from gfd.faithfulness.checker import FaithfulnessConfig
from gfd.faithfulness.judges import RULES_ALONE, load_judge
from gfd.grammar.analysis import Engine
from gfd.grammar.cached import CachedEngine
from gfd.grammar.engines import PROFILE, load_engine, reads_english
from gfd.metrics.contract import Metric
from gfd.metrics.document import Annotators
from gfd.models.cache import Cache
from gfd.models.download import trusting_earlier_checks
from gfd.pipeline.settings import Configuration
from gfd.sources.domain import Domain

_T = TypeVar("_T")


def load_annotators(
    configuration: Configuration, domain: Domain, cache: Cache
) -> tuple[Annotators, dict[str, str]]:
    """Return the annotators, and for each metric that cannot run, what it lacks."""
    metrics, engine_name, grammar, faithfulness = configuration
    failures: dict[str, str] = {}

    def load_for(users: Sequence[Metric], load: Callable[[], _T]) -> _T | None:
        try:
            return load() if users else None
        except UnavailableError as error:
            failures.update({metric.name: str(error) for metric in users})
            return None

    def cached_engine() -> Engine:
        return CachedEngine(load_engine(engine_name, grammar, domain.lexicon), cache)

    engine = judge = None
    with trusting_earlier_checks(cache):
        if engine_name != PROFILE:
            engine = load_for([metric for metric in metrics if metric.needs_engine], cached_engine)
        if faithfulness.model.lower() != RULES_ALONE:
            model_users = [metric for metric in metrics if metric.needs_entailment]
            judge = load_for(model_users, lambda: load_judge(faithfulness.model, cache))
    for metric in metrics:
        load_for([metric], metric.load)
    annotators = Annotators(
        domain=domain,
        engine=engine,
        stored_parse_criteria=grammar.parse_criteria if engine_name == PROFILE else None,
        reads_english=reads_english(engine_name, grammar),
        reads_markdown=engine_name == "builtin",
        faithfulness=FaithfulnessConfig(judge, faithfulness.threshold, faithfulness.cover_all),
    )
    return annotators, failures
