"""Every reader takes a spelling to mean the same cards, or refuses it. The spellings are model-written."""

import random

import pytest

import kingspalace as kp
from kingspalace.engine.cards import CARD_NAMES, parse_card
from kingspalace.engine.files.rule_file import read_rule_file
from kingspalace.engine.typed_cards import CardsError, cards_in, number_in, piles_in
from kingspalace.terminal.english import reading

NAMES = "two three four five six seven eight nine ten jack queen king ace"
RANKS = dict(zip([*"23456789", "10", *"JQKA"], NAMES.split(), strict=True))
SUITS = {"C": "♣ clubs", "D": "♦ diamonds", "H": "♥ hearts", "S": "♠ spades"}
CASES = (str, str.lower, str.upper, str.title)


def spellings(card):
    rank, suit = card[:-1], card[-1]
    name, (sign, plural) = RANKS[rank], SUITS[suit].split()
    typed = [
        card,
        f"{rank} {suit}",
        rank + sign,
        f"{rank}{sign}\ufe0f",
        f"{name} of {plural}",
        f"the {rank} of {plural}",
    ]
    return [case(it) for it in typed for case in CASES]


def plural(rank):
    return RANKS[rank] + ("es" if rank == "6" else "s")


def spelled_out(named):
    return [it.rank + it.suits for it in named for _ in range(max(it.count or 1, 1))]


def in_the_library(text):
    seen = {"game": "palace", "hand": text, "rules": {"decks": 3, "table_cards": 0}, "others": [1], "stock": 0}
    return kp.partial_view(seen).hand


def in_the_terminal(text):
    return spelled_out(reading.read_cards(reading.words_of(text)))


@pytest.mark.parametrize("card", CARD_NAMES[:-1])
def test_every_reader_takes_every_spelling_of_a_card(card):
    for text in spellings(card):
        assert in_the_library(text) == in_the_terminal(text) == [card], text
        assert [spelled_out(pile) for pile in piles_in(text)] == [[card]], text
        assert parse_card(text) in (-1, CARD_NAMES.index(card)), text


@pytest.mark.parametrize("rank", RANKS)
def test_every_reader_takes_every_spelling_of_a_rank(rank):
    for text in [case(it) for it in (rank, RANKS[rank], plural(rank), f"{rank}'s", f"{rank}’s") for case in CASES]:
        from_file = read_rule_file(f"skip = {text}", "palace").rules[-1]["skip"]
        assert from_file == kp.new_game("palace", rules={"skip": text}).rules["skip"] == in_the_terminal(text) == [rank]


def test_any_hand_however_it_is_put_is_read_as_meant():
    dice = random.Random(1)
    for _ in range(3000):
        meant, groups = [], []
        for rank in dice.sample(list(RANKS), dice.randint(1, 4)):
            count, suit = dice.choice([1, 1, 2, 3]), dice.choice(list(SUITS))
            one = [rank, rank.lower(), RANKS[rank], f"a {RANKS[rank]}", f"one {rank}"]
            several = [f"{number} {plural(rank)}" for number in (count, RANKS.get(str(count)))]
            ways = [*several, f"{count} {rank}'s", " ".join([rank] * count)] if count > 1 else one
            has_suit = count == 1 and dice.random() < 0.3
            groups.append(dice.choice([rank + suit, f"{rank} of {SUITS[suit][2:]}"] if has_suit else ways))
            meant += [rank + suit * has_suit] * count
        text = dice.choice([", ", " and ", "; ", ",", " / "]).join(groups)
        assert spelled_out(cards_in(text)) == meant, text


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("two sevens and a king", "7 7 K"),
        ("two sevens a king", "7 7 K"),
        ("3 kings, 9, 9", "K K K 9 9"),
        ("a pair of 9s & an ace", "9 9 A"),
        ("two 7s and a 9", "7 7 9"),
        ("2 7S", "2 7S"),
        ("A 10", "A 10"),
        ("a a 10", "A A 10"),
        ("a 7 of hearts", "7H"),
        ("7-7-K", "7 7 K"),
        ("two red kings", "KDH KDH"),
        ("none", ""),
    ],
)
def test_a_count_is_told_from_a_card(text, cards):
    assert spelled_out(cards_in(text)) == cards.split()


@pytest.mark.parametrize(
    "text",
    ["sevens", "all my 7s", "2 7s", "a 7", "1 7 K", "a king 9", "7 to 9", "7 or 8", "7x2", "3 cards", "7 red", "7?"],
)
def test_what_could_be_different_cards_is_refused(text):
    with pytest.raises(CardsError):
        cards_in(text)


def test_a_number_is_digits_or_words():
    typed = ["7", " seven ", "twenty-one", "a hundred and five", "1,000", "", "5.5", "many"]
    assert list(map(number_in, typed)) == [7, 7, 21, 105, 1000, None, None, None]
