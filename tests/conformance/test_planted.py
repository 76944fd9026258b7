"""Each check finds a fault that is planted for it. `tests/cli/test_check.py` has what is then printed."""

from dataclasses import replace
from random import Random

import pytest
from msgspec import structs
from PIL import Image

from cli.conformance import shrink
from cli.conformance.checks import CHECKS
from cli.conformance.fault import Fault
from cli.conformance.suite import Suite
from cli.template import game as template
from engine.art.scene import Drawing, Scene
from engine.contract import Event, Tip
from engine.games import battle_wagon, hlm
from engine.games.battle_wagon.art import Sea
from engine.games.battle_wagon.ships import WAGON
from engine.language.speaking import language
from engine.refusals import Unreadable
from engine.screen import Choice, Glance, Menu, Picture, Reckoning, Row, Spoken, who
from tests.conformance import toy

HLM, TOY = hlm.GAME, toy.GAME
NAMED = {check.name: check for check in CHECKS}


class Swapped:
    def __init__(self, part, swaps):
        vars(self).update(swaps, _part=part)

    def __getattr__(self, name):
        return getattr(self._part, name)


def planted(part, game=HLM, **swaps):
    return replace(game, **{part: Swapped(getattr(game, part), swaps)})


def showing(**parts):
    """With some parts of every screen swapped. One that is callable is given the view and the draft."""

    def present(view, draft):
        made = {name: part(view, draft) if callable(part) else part for name, part in parts.items()}
        return structs.replace(HLM.presenter.present(view, draft), **made)

    return planted("presenter", present=present)


def wordless(view, draft):
    return structs.replace(HLM.presenter.glimpse(view, draft), text="")


def buttons(*choices):
    return showing(controls=(Row(choices),))


def labelled(label):
    return showing(
        controls=lambda view, _: (Row(tuple(Choice(label(view, m), m) for m in HLM.rules.moves(view))),)
    )


def next_card(view, move):
    moves = HLM.rules.moves(view)
    return moves[(moves.index(move) + 1) % len(moves)]


def with_icon(name, side):
    noise = Image.frombytes("RGBA", (side, side), Random(0).randbytes(4 * side * side))
    return replace(HLM, icons={name: lambda: noise})


def after_each_move(change):
    def apply(state, seat, move, chance):
        events = TOY.rules.apply(state, seat, move, chance)
        change(state)
        return events

    return planted("rules", TOY, apply=apply)


def viewing(**parts):
    def view(state, seat):
        return structs.replace(TOY.rules.view(state, seat), **{key: of(state) for key, of in parts.items()})

    return planted("rules", TOY, view=view)


def parsing(parse):
    return planted("notation", parse=parse)


def refuse(view, text):
    raise Unreadable(f"I cannot read {text}.")


class Whisper(Event, frozen=True):
    card: str


def whispering(card):
    def apply(state, seat, move, chance):
        return [Whisper(card(state, seat, move)), *HLM.rules.apply(state, seat, move, chance)]

    return planted("presenter", planted("rules", apply=apply), narrate=repr)


class Huge(Scene, frozen=True):
    def render(self, names, still=False):
        return Drawing(bytes(100_001), "png")


class Stubborn(toy.Toy):
    """Random players get to its end."""

    def moves(self, view):
        return {"Pass": None, **super().moves(view)}

    def apply(self, state, seat, move, chance):
        return super().apply(state, seat, move, chance) if move else ["A pass."]


class Boastful(template.Tricks):
    """Few of the deals that an onlooker imagines have this card in this hand."""

    def apply(self, state, seat, move, chance):
        yield from super().apply(state, seat, move, chance)
        if move.rank == 9 and state.hands[seat]:
            yield f"They still hold a {state.hands[seat][0].rank}."


def always(move, game=HLM):
    return planted("opponent", game, easy=lambda *_: move, normal=lambda *_: move)


class Spy:
    """Plants leaks in Battle Wagon that leave its views clean, by keeping the state that was last viewed."""

    def __init__(self):
        self.state = self.seat = None

    def view(self, state, seat):
        self.state, self.seat = state, seat
        return battle_wagon.rules.view(state, seat)

    @property
    def wagon(self):
        return enemy_wagon(self.state, self.seat)

    def planted(self, part, **leaky):
        return planted(part, planted("rules", battle_wagon.GAME, view=self.view), **leaky)


def enemy_wagon(state, seat):
    """Which of the enemy's ships it is."""
    return [ship.kind for ship in state.fleets[1 - (seat or 0)]].index(WAGON)


def pixel_left_by_the_last_picture(spy):
    last = [0]

    class Smudged(Sea, frozen=True):
        def draw(self, names):
            canvas = Sea.draw(self, names)
            canvas.pixels[0, last[0]] ^= 1
            last[0] = [ship.kind for ship in self.fleets[self.side]].index(WAGON)
            return canvas

    def present(view, draft):
        screen = battle_wagon.present.present(view, draft)
        scene = Smudged(**structs.asdict(screen.picture.scene))
        return structs.replace(screen, picture=structs.replace(screen.picture, scene=scene))

    return spy.planted("presenter", present=present)


def alt_text_of_a_draft(spy):
    def present(view, draft):
        screen = battle_wagon.present.present(view, draft)
        picture = structs.replace(screen.picture, alt=f"Aim for ship {spy.wagon}.")
        return structs.replace(screen, picture=picture) if draft else screen

    return spy.planted("presenter", present=present)


def order_of_the_legal_moves(spy):
    def legal(state, seat):
        moves, turn = list(battle_wagon.rules.legal(state, seat)), enemy_wagon(state, seat)
        return moves[turn:] + moves[:turn]

    return spy.planted("rules", legal=legal)


def knowing_refusal(spy):
    return spy.planted("rules", objection=lambda view, move: f"Ship {spy.wagon} is too strong.")


def knowing_hint(spy):
    return spy.planted("opponent", reason=lambda view, move: f"It keeps clear of ship {spy.wagon}.")


def longer_thought_with_the_same_answer(spy):
    def hard(view, chance, iterations):
        for _ in range(spy.wagon):
            battle_wagon.rules.moves(view)
        return battle_wagon.rules.moves(view)[0]

    return spy.planted("opponent", hard=hard)


def knowing_computer(spy):
    return spy.planted("opponent", easy=lambda view, chance: battle_wagon.rules.moves(view)[spy.wagon])


def to_nowhere(view, draft):
    return (Row((Choice("Back") if draft else Choice("On", draft="on"),)),)


def in_spanish(text):
    return lambda view, draft: text if language() == "es" else ""


ROUND_THE_VIEW = [
    ("pictures-hide-it", pixel_left_by_the_last_picture(Spy()), "gives it away"),
    ("half-made-moves-hide-it", alt_text_of_a_draft(Spy()), "gives it away"),
    ("legal-moves-hide-it", order_of_the_legal_moves(Spy()), "gives it away"),
    ("refusals-hide-it", knowing_refusal(Spy()), "gives it away"),
    ("hints-hide-it", knowing_hint(Spy()), "gives it away"),
    ("thinking-time-hides-it", longer_thought_with_the_same_answer(Spy()), "gives it away"),
    ("computers-choose-the-same-whatever-is-hidden", knowing_computer(Spy()), "depends on hidden cards"),
    ("secret-moves-look-alike", whispering(lambda state, seat, move: move), "a secret move shows"),
    ("hidden-cards-change-nothing", whispering(lambda state, seat, _: state.hands[seat][0]), "what is told"),
    ("nobody-else-sees-a-hand", toy.OPEN_HANDS, "a spectator's view gives away"),
]
FAULTS = [
    *ROUND_THE_VIEW,
    ("someone-can-always-move", toy.DEAD_END, "a seat that has no move"),
    ("someone-can-always-move", planted("rules", TOY, outcome=lambda state: None), "waits for nobody"),
    ("all-chance-is-the-seeds", toy.CLOCK, "uses the clock"),
    ("all-chance-is-the-seeds", toy.OWN_GENERATOR, "something outside the state"),
    ("another-process-plays-the-same-game", toy.SET_ORDER, "the order of a set"),
    ("the-game-ends", toy.ENDLESS, "does not end"),
    ("components-are-conserved", after_each_move(lambda state: state.stock.pop()), "lost a component"),
    ("a-view-gives-the-legal-moves", planted("rules", moves=lambda view: []), "different legal moves"),
    ("illegal-moves-are-refused", planted("rules", objection=lambda view, move: "No."), "no reason"),
    ("a-stored-game-is-the-same-game", after_each_move(lambda s: setattr(s, "stock", (*s.stock,))), "stored"),
    ("a-view-stays-as-it-was", viewing(played=lambda state: state.played), "A view changes"),
    ("computers-finish-a-game", always("H99"), "an illegal move"),
    ("computers-finish-a-game", always("Pass", Stubborn().game()), "go on for ever"),
    ("samples-look-like-the-real-game", viewing(hand=lambda s: (*s.hands[0],)), "holds something hidden"),
    ("the-controls-offer-the-legal-moves", showing(controls=()), "No control makes"),
    ("a-glimpse-agrees-with-its-screen", showing(controls=()), "differs from its screen"),
    ("a-glimpse-agrees-with-its-screen", planted("presenter", glimpse=wordless), "Give it the text"),
    ("a-meaningless-draft-is-ignored", showing(key=lambda view, draft: draft), "makes no sense"),
    ("screens-fit-discord", toy.LARGE, "text is too large"),
    ("screens-fit-discord", buttons(*(Choice(n, n) for n in "123456")), "6 buttons, and 5 fit"),
    ("screens-fit-discord", buttons(Choice(who(0) * 5, "H3")), "100 characters, and 80 fit"),
    ("screens-fit-discord", buttons(Choice("3", "H3", emoji=":hammer:")), "refuse an emoji"),
    ("whole-messages-fit-discord", showing(text="Long. " * 700), "with its log, is too large"),
    ("whole-messages-fit-discord", showing(controls=(Menu("?" * 151, (Choice("3", "H3"),)),)), "placeholder"),
    ("whole-messages-fit-discord", showing(controls=(Row((Choice("3", "H3"),) * 5),) * 6), "components"),
    ("an-awaited-seat-is-prompted", showing(prompt=""), "not told what it is choosing"),
    ("an-awaited-seat-is-prompted", showing(hand="H3"), "spectator's screen has a hand"),
    ("every-event-is-one-short-line", planted("presenter", narrate=lambda event: "A\nB"), "line break"),
    ("pictures-are-small", showing(picture=Picture(Huge(), "A picture.")), "100,001 bytes"),
    ("the-lobby-and-rules-fit-discord", replace(TOY, rulebook="Play. " * 600), "A page of the rules"),
    ("the-lobby-and-rules-fit-discord", replace(TOY, blurb="Fun. " * 21), "The blurb"),
    ("diagrams-fit-a-phone", showing(diagram=f"{who(0)} has 12"), "27 columns"),
    ("diagrams-fit-a-phone", showing(diagram="🟩" * 14), "28 columns"),
    ("glances-score-every-seat", showing(glance=Glance(scores=("1",))), "every seat"),
    ("glances-score-every-seat", showing(glance=Glance()), "no prompt"),
    ("sentences-are-only-words", showing(spoken=Spoken(board="A1 has ┗.")), "a glyph"),
    ("sentences-are-only-words", showing(spoken=Spoken(board="A | B")), "a grid"),
    ("sentences-are-only-words", planted("presenter", narrate=lambda event: "🔨 wins"), "a glyph"),
    ("sentences-are-only-words", buttons(Choice("🔨3", "H3")), "a glyph"),
    ("spoken-labels-differ", buttons(Choice("3", "H3"), Choice("3", "L3")), "sound alike"),
    ("results-say-why", showing(reckoning=None), "no reckoning"),
    ("results-say-why", showing(reckoning=Reckoning("Most cards.", ("9",))), "not broken down"),
    ("every-legal-move-can-be-typed", parsing(refuse), "is refused"),
    ("a-refusal-never-repeats-what-was-typed", parsing(refuse), "repeats what was typed"),
    ("any-text-is-a-move-or-a-refusal", parsing(lambda view, text: f"H{int(text)}"), "ValueError"),
    ("labels-are-read", labelled(lambda view, move: move[0]), "is refused"),
    ("labels-are-read", labelled(next_card), "is misread"),
    ("labels-are-read", labelled(lambda view, move: "Hand"), "taken for a question"),
    ("hints-and-suggestions-are-read", planted("notation", describe=lambda *_: "A card"), "Say which"),
    ("hints-and-suggestions-are-read", planted("notation", describe=next_card), "is misread"),
    ("hints-and-suggestions-are-read", planted("notation", describe=lambda _, move: move * 60), "too long"),
    ("a-hint-can-be-followed", showing(controls=to_nowhere), "No control leads"),
    ("questions-are-answered", showing(text="", diagram="", key="", spoken=Spoken(board="")), "no answer"),
    (
        "the-lesson-meets-every-tip",
        replace(TOY, lesson=replace(TOY.lesson, tips=[Tip(lambda view: len(view.hand) > 3, "Four!")])),
        "never meets",
    ),
    ("controls-name-real-icons", buttons(Choice("3", "H3", icon="anvil")), "anvil"),
    ("icons-can-be-emoji", with_icon("noise", 300), "file is too large"),
    ("icons-can-be-emoji", with_icon("tiny", 16), "not 128 pixels square"),
    ("icons-can-be-emoji", with_icon("two words", 128), "An icon's name"),
    ("achievements-can-be-judged", replace(HLM, achievements=[HLM.achievements[0]] * 2), "have one key"),
    ("no-english-is-left", showing(key="Plain words"), "not marked for translation"),
    ("the-log-reads-in-any-language", planted("presenter", narrate=lambda event: "Plain"), "not marked"),
    ("all-that-is-declared-is-a-message", replace(HLM, blurb="Plain words"), "not marked"),
    ("translations-fit-and-are-read", showing(diagram=in_spanish("x" * 27)), "27 columns"),
]


def found(name, game, rounds=1):
    suite = Suite(game, game.seats[:1], [NAMED[name]], rounds=rounds)
    suite.run()
    return suite.results[0].finding


@pytest.fixture(autouse=True)
def no_shrinking(monkeypatch):
    monkeypatch.setattr(shrink, "TRIES", 0)


def test_every_check_has_a_planted_fault():
    assert {name for name, _, _ in FAULTS} == set(NAMED)


@pytest.mark.parametrize(("name", "faulty", "complaint"), FAULTS, ids=[f"{n}: {c}" for n, _, c in FAULTS])
def test_a_planted_fault_is_found(name, faulty, complaint):
    error = found(name, faulty, rounds=None).error
    assert complaint in (str(error) if isinstance(error, Fault) else type(error).__name__)


@pytest.mark.parametrize("seed", [0, 100, 200])
def test_a_log_that_now_and_then_gives_away_the_movers_hand_is_found(seed):
    suite = Suite(Boastful().game(), [2], [NAMED["hidden-cards-change-nothing"]], seed)
    suite.run()
    assert "what is told" in str(suite.findings[0].error)


@pytest.mark.parametrize(
    "faulty", [game for _, game, _ in ROUND_THE_VIEW], ids=[n for n, _, _ in ROUND_THE_VIEW]
)
def test_those_leaks_leave_the_view_clean(faulty):
    assert not found("samples-look-like-the-real-game", faulty)


@pytest.mark.parametrize("name", ["glances-score-every-seat", "sentences-are-only-words", "results-say-why"])
def test_a_game_with_only_text_and_a_picture_passes(name):
    assert not found(name, showing(glance=None, spoken=None, reckoning=None))


@pytest.mark.parametrize("name", ["labels-are-read", "hints-and-suggestions-are-read"])
def test_a_game_whose_parser_reads_none_of_its_own_words_passes(name):
    game = labelled(lambda view, move: f"Throw {move}!")
    assert not found(
        name, planted("notation", game, parse=refuse, describe=lambda _, m: f"Show {m} to {who(0)}")
    )
