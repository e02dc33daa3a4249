import pytest

from gfd.text.language import looks_foreign
from gfd.text.words import split_words


@pytest.mark.parametrize(
    ("text", "is_foreign"),
    [
        ("这家餐厅有40个座位。", True),
        ("このホテルは2019年に開業しました。", True),
        ("좌석이 40개 있습니다.", True),
        ("ร้านมี40โตะ", True),
        ("新款iPhone15的价格比去年便宜了很多。", True),
        ("这家餐厅在市中心并且给所有的客人提供 free parking", True),
        ("2024年3月15日，销售额增长了12.5%，达到3,400万元。", True),
        ("営業時間は10:00〜22:00です。", True),
        ("１２３号室です。", True),
        ("1. 打开电源。 2. 等待30秒。", True),
        ("The gap is 5μm.", False),
        ("10kΩ", False),
        ("The sign says 欢迎光临.", False),
        ("He lives at 3号楼 in Beijing.", False),
    ],
)
def test_digits_do_not_hide_another_script(text, is_foreign):
    assert looks_foreign(split_words(text)) == is_foreign


@pytest.mark.parametrize(
    ("text", "is_foreign"),
    [
        ("toyotomi hideyoshi sent 160,000 troops to korea .", False),
        ("shaykh muhammad alsahareef started almaghrib institute .", False),
        ("was ist das denn für ein haus ?", True),
        ("het huis is groot en mooi .", True),
        ("helsinki on kaunis kaupunki .", True),
    ],
)
def test_names_in_lower_case_do_not_make_english_foreign(text, is_foreign):
    assert looks_foreign(split_words(text)) is is_foreign
