"""TA-4, TA-53: a new character enters the game."""

from collections.abc import Iterator

from app.engine.chance import none_of_it
from app.engine.log import Appear, Showcase
from app.engine.odds import D6
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import place
from app.games.talisman.data.card_texts import character_text
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.rules import common, effects, hand, possessions
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Standing
from app.text.messages import Message, inventory, say

HEAD_START = fx.Pick(
    "A head start", tuple(fx.Choice(f"Gain 1 {stat}", fx.Gain(stat)) for stat in STATS)
)


class Deal(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        state = play.state
        if not state.unused:
            state.unused, state.dead = state.dead, []
        # TA-4: without the Reaper's four there are too few for three each.
        few = not state.rules.reaper_cards and len(state.characters) > 4
        count = min((2 if few else 3) if state.rules.pick_of_three else 1, len(state.unused))
        state.dealt = sorted(
            play.draw("characters", state.unused, none_of_it) for _ in range(count)
        )
        play.then(ChooseCharacter(self.seat))


class ChooseCharacter(common.Ask, frozen=True):
    def title(self, state: State) -> Message:
        return say("{player} picks a character", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        for name in state.dealt:
            kind = CHARACTERS[name]
            about = (
                f"Strength {kind.strength}, Craft {kind.craft}, {kind.life} lives, "
                f"{kind.fate} fate. {kind.alignment.capitalize()}. "
                f"Starts at {place(kind.start).name}. {character_text(name)}"
            )
            yield Offer(
                self.seat,
                say("Be the {character}", character=kind.term),
                Enter(self.seat, name),
                about=about,
                menu="Pick a character",
                unfolded=True,
            )


class Enter(Step[State], frozen=True):
    seat: Seat
    name: str

    def run(self, play: Play[State]) -> None:
        state, kind, character = play.state, CHARACTERS[self.name], play.state.characters[self.seat]
        play.reveal()
        state.unused = sorted(state.unused + [name for name in state.dealt if name != self.name])
        state.dealt = []
        legacy = [card.name for card in character.cards]
        legacy += [Asset.GOLD.counted(character.gold)] if character.gold else []
        character.standing, character.name, character.space = Standing.ALIVE, kind.name, kind.start
        character.alignment, character.life, character.fate = kind.alignment, kind.life, kind.fate
        character.gold += kind.gold
        sold_out = [name for name in kind.purchases if not state.stock[name]]
        character.cards += [
            kit for name in kind.purchases if (kit := possessions.from_stock(state, name))
        ]
        # At the start, six cards in a row would only be in the way.
        card = [Showcase(kind.term, character_text(kind.name))] if character.has_played else []
        wording = "{player} is the {character}, and starts at {space}."
        play.tell(
            wording,
            Appear(character.piece, kind.start),
            *card,
            player=character.player,
            character=kind.term,
            space=place(kind.start),
        )
        for name in sold_out:
            play.tell(
                "No {card} is left in stock for {player}.", card=name, player=character.player
            )
        if legacy:
            play.tell(
                "{player} inherits: {things}.", player=character.player, things=inventory(legacy)
            )
        if state.rules.start_quest and not character.has_played:
            # TA-62: without quest cards, a die picks it.
            character.quest = (
                play.draw("quests", state.quests) if state.quests else Quest(play.roll("die", D6))
            )
            play.tell(
                "{player} has a quest: {quest}.",
                player=character.player,
                quest=character.quest.term,
            )
        if state.rules.start_bonus:
            play.then(effects.Do(self.seat, HEAD_START))
        play.then(*[hand.DrawSpell(self.seat)] * kind.spells)
