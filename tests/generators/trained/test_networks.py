from itertools import product

import pytest

pytestmark = pytest.mark.neural
torch = pytest.importorskip("torch")
beam_search = pytest.importorskip("gfd.generators.trained.networks.beam_search").beam_search
copying = pytest.importorskip("gfd.generators.trained.networks.copying")
decoders = pytest.importorskip("gfd.generators.trained.networks.decoders")


@pytest.fixture(autouse=True)
def seeded_without_gradients():
    with torch.random.fork_rng(), torch.no_grad():
        torch.manual_seed(0)
        yield


def test_a_wide_beam_finds_every_short_text_with_its_true_probability():
    decoder = decoders.Decoder(words=7, embedding_size=4, size=4).eval()
    (beam,) = beam_search(decoder, decoder.start(1), width=100, max_words=4, banned=[[6]])
    found = {tuple(text.words): text.log_probability for text in beam if len(text.words) < 4}
    texts = [text for length in (1, 2, 3) for text in product((4, 5), repeat=length)]
    losses = decoder.losses(texts, decoder.start(len(texts))).tolist()
    assert found == pytest.approx(
        {t: -loss for t, loss in zip(texts, losses, strict=True)}, abs=1e-5
    )
    scores = [text.log_probability for text in beam]
    assert scores == sorted(scores, reverse=True)


def test_copying_gives_a_distribution_that_no_batch_mate_changes():
    tables = copying.CopyingTables(generated=["is"], read=["who"], max_words=5)
    network = copying.CopyingNetwork(tables, parts=2, size=8, dropout=0, coverage=True).eval()
    short = network.source_of([["who", "sang"], ["Ada"]])
    long = network.source_of([["a", "b", "c", "d", "e"], ["f", "g", "h"]])
    (alone,), (together, _) = network.search([short], 3), network.search([short, long], 3)
    assert [text.words for text in alone] == [text.words for text in together]
    assert [t.log_probability for t in alone] == pytest.approx(
        [t.log_probability for t in together]
    )
    assert {word for text in alone for word in network.tokens_of(text, short)} <= {"is", *short.ids}
    prediction = network.decoder(torch.tensor([[2, 4]]), network._start([short]))
    assert prediction.log_probabilities.exp().sum(-1)[0].tolist() == pytest.approx([1, 1])
