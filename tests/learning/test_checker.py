import pytest

pytestmark = pytest.mark.neural
torch = pytest.importorskip("torch")


def test_the_shipped_network_agrees_with_the_one_that_is_trained():
    from safetensors.torch import load_file

    from gfd.faithfulness.judges import CachedNetwork
    from gfd.faithfulness.network import DATA
    from gfd.learning.checker import TrainableChecker
    from gfd.learning.checker_examples import Example
    from gfd.learning.checker_sizes import SIZES
    from gfd.models.cache import Cache
    from training.faithfulness.corpora import analyse

    size = SIZES["small"]
    network = TrainableChecker(size.read_weights(), size.label_order, size.first_adapted_layer)
    network.load_state_dict(load_file(DATA / "small.safetensors"), strict=False)
    row = {
        "text": "It opens at 9. Dogs are banned from the garden.",
        "source": "It opens daily at 9.",
    }
    inputs = list(analyse(row).inputs.values())
    with torch.no_grad():
        exact = network([Example(i.ids, i.features, (True,) * 3, []) for i in inputs]).log_odds
    cached = CachedNetwork("small", DATA / "small.safetensors", Cache())
    quantised = [cached.read(given).unfaithful for given in inputs]
    assert quantised == pytest.approx(exact.tolist(), abs=0.5)
    assert quantised[0] < 0 < quantised[1]
