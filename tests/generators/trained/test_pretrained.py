"""Fine-tuning, TADial and paraphrasing. Most tests start from tiny models with random weights."""

import json
import shutil

import pytest
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

import gfd
from gfd.generators import load_model, paraphrase, train

pytestmark = pytest.mark.neural
torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

REAL_MODEL = "google/flan-t5-small"
WORDS = "red blue green hello ok so what about cats yes indeed why ? . | ( ) : a".split()
QUICK = {"learning_rate": 0.01, "steps": 80}
ROWS = [{"source": colour, "text": f"a {colour} ."} for colour in WORDS[:3]]


def texts(generator, rows, **arguments):
    return [row["text"] for row in generator.generate(rows, **arguments)]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """The folders of an encoder-decoder and of a causal model, with windows of 48 tokens."""
    words = ["<pad>", "</s>", "<unk>", *WORDS]
    ids = {"vocab_size": len(words), "pad_token_id": 0, "eos_token_id": 1}
    torch.manual_seed(0)
    t5 = transformers.T5Config(
        **ids, decoder_start_token_id=0, d_model=32, d_ff=32, d_kv=8, num_layers=1, dropout_rate=0
    )
    gpt2 = transformers.GPT2Config(
        **ids, bos_token_id=1, n_embd=32, n_layer=1, n_head=2, n_positions=48, initializer_range=0.2
    )
    networks = {
        "t5": transformers.T5ForConditionalGeneration(t5),
        "gpt2": transformers.GPT2LMHeadModel(gpt2),
    }
    folders = {}
    for name, network in networks.items():
        made = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "<unk>"))
        made.pre_tokenizer, made.decoder = (
            pre_tokenizers.Whitespace(),
            decoders.WordPiece(cleanup=False),
        )
        if name == "t5":
            made.post_processor = processors.TemplateProcessing(
                "$A </s>", special_tokens=[("</s>", 1)]
            )
        tokenizer = transformers.PreTrainedTokenizerFast(
            tokenizer_object=made, eos_token="</s>", unk_token="<unk>", model_max_length=48
        )
        folders[name] = tmp_path_factory.mktemp(name)
        network.save_pretrained(folders[name])
        tokenizer.save_pretrained(folders[name])
    return folders


@pytest.fixture(scope="module")
def tuned(tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned")
    train("finetune", ROWS, folder, model=tiny["t5"], **QUICK)
    return folder


@pytest.mark.parametrize("lora", [False, True])
@pytest.mark.parametrize("name", ["t5", "gpt2"])
def test_a_model_learns_its_rows_and_is_saved_whole(name, lora, tiny, tmp_path):
    start = shutil.copytree(tiny[name], tmp_path / "start")
    rows = [*ROWS, {"source": "what about cats ?", "text": "yes indeed cats ."}]
    generator = train("finetune", rows, tmp_path / "made", model=start, lora=lora, **QUICK)
    before = transformers.AutoModel.from_pretrained(start).get_input_embeddings().weight.clone()
    shutil.rmtree(start)
    wanted = [row["text"] for row in rows]
    assert texts(generator, rows) == texts(load_model(tmp_path / "made"), rows) == wanted
    after = transformers.AutoModel.from_pretrained(tmp_path / "made/network")
    assert after.get_input_embeddings().weight.equal(before) == lora
    assert not [f for f in (tmp_path / "made").rglob("*") if f.suffix in (".pt", ".bin")]


def test_a_causal_model_may_copy_a_run_of_its_prompt_but_not_repeat_its_own(tiny, tmp_path):
    rows = [
        {"source": "red blue green ok", "text": "red blue green ok"},
        {"source": "cats", "text": "so why ok so why ok"},
    ]
    generator = train("finetune", rows, tmp_path, model=tiny["gpt2"], **QUICK)
    copied, repeated = texts(generator, rows)
    assert copied == "red blue green ok"
    assert repeated.count("so why ok") == 1
    assert texts(generator, rows, no_repeat=0)[1] == "so why ok so why ok"


def test_a_sample_depends_on_the_seed_and_not_on_the_other_rows(tuned):
    generator, rows = load_model(tuned), [{"id": n, "source": "red"} for n in range(1, 5)]
    drawn = texts(generator, rows, temperature=20)
    assert len(set(drawn)) > 1
    assert texts(generator, rows[::-1], temperature=20) == drawn[::-1]
    assert texts(generator, rows, temperature=20, seed=1) != drawn
    assert texts(generator, rows, temperature=20, top_k=1) == ["a red ."] * 4


def test_nothing_is_cut_or_lost_silently(tuned, tiny, caplog, tmp_path):
    generator = load_model(tuned)
    generator.generate(["red", "red " * 60, "blue " * 70, "red ø"])
    assert "rows[1]: the input is over 48 tokens long" in caplog.text
    assert "2 of 4 inputs" in caplog.text
    assert "rows[3]: the model's vocabulary lacks" in caplog.text
    (row,) = generator.generate(["red"], max_tokens=2)
    assert (row["text"], row["cut_off"]) == ("a red", True)
    assert "reached the limit of tokens" in caplog.text
    with pytest.raises(gfd.InputError, match=r"rows\[0\]: its text has 41 tokens"):
        train("finetune", [{"source": "a", "text": "a " * 40}], tmp_path, model=tiny["t5"])


def test_a_model_that_is_trained_further_keeps_its_form_of_input(tiny, tmp_path):
    train("finetune", ROWS, tmp_path / "first", model=tiny["t5"], prompt="so {source}", steps=1)
    second = train("finetune", ROWS, tmp_path / "second", model=tmp_path / "first", steps=1)
    assert second._model.tables.input_format.template == "so {source}"


def test_a_stopped_run_ends_as_an_unbroken_one(tiny, tmp_path):
    def stop(step, _):
        if step == 5:
            raise KeyboardInterrupt

    def weights(name, **arguments):
        folder = tmp_path / name
        train("finetune", ROWS, folder, model=tiny["gpt2"], lora=True, steps=8, **arguments)
        return (folder / "network/model.safetensors").read_bytes()

    with pytest.raises(KeyboardInterrupt):
        weights("stopped", progress=stop)
    assert weights("stopped") == weights("whole")


CHATS = [
    {"context": [turn], "text": text, "labels": {"topic_shift": shifts}}
    for turn, text, shifts in [
        ("ok .", "what about cats ?", True),
        ("hello .", "what about cats ?", True),
        ("why ?", "yes indeed .", False),
        ("so why ?", "yes indeed .", False),
    ]
]


@pytest.fixture(scope="module")
def tadial(tiny, tmp_path_factory):
    """It is stopped once, after its first part, and resumed."""

    def stop(*_):
        if (folder / "plain/model.json").exists():
            raise KeyboardInterrupt

    folder = tmp_path_factory.mktemp("tadial")
    unlabelled = [{"turns": ["ok .", "hello ."]}, {"turns": ["why ?", "hello ."]}]
    # A responder gets 15% of the steps. With too few, rounding decides whether it learns its rows.
    settings = {"model": tiny["t5"], "pretrain": unlabelled, "learning_rate": 0.01, "steps": 300}
    with pytest.raises(gfd.InputError, match="is an encoder"):
        train("tadial", CHATS, folder, model="distilbert/distilbert-base-uncased")
    with pytest.raises(KeyboardInterrupt):
        train("tadial", CHATS, folder, progress=stop, **settings)
    with pytest.raises(gfd.InputError, match="other data or settings"):
        train("tadial", CHATS[1:], folder, **settings)
    train("tadial", CHATS, folder, **settings)
    return folder


def test_the_manager_chooses_the_model_that_responds(tadial):
    rows = load_model(tadial).generate(CHATS)
    assert [row["text"] for row in rows] == [chat["text"] for chat in CHATS]
    assert [row["responder"] for row in rows] == ["shifting"] * 2 + ["non-shifting"] * 2
    assert rows[0]["shift_probability"] > 0.5 > rows[2]["shift_probability"]


@pytest.mark.parametrize(
    ("topic", "text"),
    [("shift", "what about cats ?"), ("keep", "yes indeed ."), ("plain", "hello .")],
)
def test_a_flag_overrides_the_manager(topic, text, tadial, run, write, tmp_path):
    rows, made = write("in.jsonl", "\n".join(map(json.dumps, CHATS[::2]))), tmp_path / "out.jsonl"
    assert (
        run("generate", "model", rows, "--model", tadial, "--topic", topic, "-o", made).status == 0
    )
    assert [item.text for item in gfd.read(made)] == [text] * 2


@pytest.mark.parametrize(
    ("kind", "rows", "arguments", "message"),
    [
        ("tadial", CHATS[:2], {}, "no training row whose labels.topic_shift is false"),
        ("tadial", [{**CHATS[0], "labels": {"topic_shift": "maybe"}}], {}, "is 'maybe'"),
        ("tadial", ROWS, {}, "needs earlier turns"),
        ("finetune", ROWS, {"running_score": True}, "needs --task football"),
        ("finetune", ROWS, {"turns": 2}, "needs --task dialogue"),
        ("finetune", ROWS, {"prompt": "Write."}, "no place for the input"),
        ("finetune", ROWS, {"batch_size": 0}, "above zero"),
        ("finetune", ROWS, {"model": "distilbert/distilbert-base-uncased"}, "is an encoder"),
        ("tgen", ROWS, {"lora": True}, "'lora' does not apply to tgen"),
    ],
)
def test_bad_training_is_refused(kind, rows, arguments, message, tmp_path):
    with pytest.raises(gfd.InputError, match=message):
        train(kind, rows, tmp_path, **arguments)


def test_options_that_do_not_apply_are_refused(tuned):
    with pytest.raises(gfd.InputError, match="as it did in training"):
        load_model(tuned, prompt="{input}")
    with pytest.raises(gfd.InputError, match="'topic' does not apply to finetune"):
        load_model(tuned).generate(ROWS, topic="shift")
    with pytest.raises(gfd.InputError, match="'top_p' must be above 0 and at most 1"):
        load_model(tuned).generate(ROWS, top_p=2)


def test_a_published_model_runs_untuned_and_reads_special_tokens_as_text():
    generator = load_model(REAL_MODEL, prompt="Translate English to German: {source}")
    assert texts(generator, ["The house is small."], beam=1)[0].startswith("Das Haus ist klein")
    writer = generator._model.writer
    assert writer.encode_prompt("a </s> b <pad>").count(writer.tokenizer.eos_token_id) == 1


def test_the_command_keeps_the_first_good_paraphrase_or_else_the_text(
    run, write, tmp_path, monkeypatch, tuned
):
    from gfd.generators.trained.pretrained.network import TextToText, Written

    versions = ["Bo built the mill in 1950.", "The mill was built by Bo in 1850."]

    def write_versions(self, prompts, decoding, max_tokens, count):
        return [[Written(text, False) for text in versions] for _ in prompts]

    monkeypatch.setattr(TextToText, "write", write_versions)
    rows = write("in.csv", "text,answer,note\nBo built the mill in 1850.,Bo,x\nAda sang.,Ada,y\n")
    done = run("generate", "paraphrase", rows, "--model", tuned, "-o", tmp_path / "out.jsonl")
    changed, kept = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert (changed["text"], changed["paraphrased"], changed["note"]) == (versions[1], True, "x")
    assert [(fault["text"], fault["reason"]) for fault in changed["discarded"]] == [
        (versions[0], "unfaithful")
    ]
    assert (kept["text"], kept["paraphrased"]) == ("Ada sang.", False)
    assert "Paraphrased 1 of the 2 texts" in done.err


def test_each_step_of_a_chain_reads_the_one_before_it_sentence_by_sentence(tiny, tmp_path):
    from gfd.generators.trained.paraphrases.chain import Chain, Step

    pairs = {"red .": "blue .", "blue .": "green .", "green .": "red ."}
    rows = [{"source": source, "text": text} for source, text in pairs.items()]
    train("finetune", rows, tmp_path, model=tiny["t5"], **QUICK)
    chain = Chain([Step(str(tmp_path), "{input}")] * 2)
    versions, none = chain.rewrite(["- red .\n- blue .", ""], 2)
    assert (len(versions), versions[0].text, none) == (2, "- green .\n- red .", [])


def test_a_real_model_gives_only_other_wordings_with_the_answer():
    text = "In 1998, the mayor ignored the advice of her doctor."
    found = paraphrase(text, "1998", models=REAL_MODEL, candidates=8)
    assert found
    assert all("1998" in other and other != text for other in found)
