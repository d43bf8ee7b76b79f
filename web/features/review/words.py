"""These sentences describe one move in a review."""

from solver.explain.effects import Effect, effects_of
from solver.explain.lapses import missed_suit_join
from solver.explain.purposes import purpose_in
from spider import DEAL, Move, Position
from spider.review import MIN_JUDGED_CHANCE, NEGLIGIBLE_COST, Lapse, Mark, Step
from web.features.hint.words import run_name, suggested
from web.i18n import names
from web.i18n.catalogue import N_, _, ngettext
from web.worker.protocol import Suggestion

_MARKS = {Mark.INACCURACY: N_("Inaccuracy"), Mark.MISTAKE: N_("Mistake"), Mark.BLUNDER: N_("Blunder")}
LAPSES = {
    Lapse.EARLY_DEAL: N_("An early deal"),
    Lapse.GAP_SPENT: N_("A gap spent"),
    Lapse.SUIT_PASSED: N_("A suit passed over"),
    Lapse.CARD_UNTURNED: N_("A card left unturned"),
    Lapse.HASTY_TURN: N_("A card turned too soon"),
    Lapse.PLAN_CLOSED: N_("A better plan closed off"),
}


def mark_name(mark: Mark) -> str:
    return _(_MARKS[mark])


def points(share: float) -> int:
    return round(100 * abs(share))


def moved_run(position: Position, move: Move) -> str:
    return "" if move == DEAL else run_name(Effect.of(position, move).cards)


def move_label(position: Position, move: Move) -> str:
    """Describe a move in a few words, for the list of moves."""
    if move == DEAL:
        return _("Deal a row")
    onto = Effect.of(position, move).onto
    text = _("{run} onto {card}") if onto else _("{run} into a gap")
    return text.format(run=moved_run(position, move), card=run_name([onto] if onto else []))


def describe_move(position: Position, move: Move) -> str:
    if move == DEAL:
        return _("You dealt a row.")
    text = _("You moved the {run} from column {source} to {target}.")
    return text.format(run=moved_run(position, move), source=move.source + 1, target=move.target + 1)


def lapse(position: Position, step: Step) -> str:
    """Say what went wrong in a marked move."""
    if step.move == DEAL:
        return _("You dealt a row while there was still a good move on the table.")
    run, onto = moved_run(position, step.move), Effect.of(position, step.move).onto
    turn = next((effect for effect in effects_of(position, step.better)[0] if effect.turns_card), None)
    link = missed_suit_join(position, step.move, step.better)
    if step.lapse is Lapse.GAP_SPENT:
        return _("You spent a gap on the {run}, when it had better work to do.").format(run=run)
    if step.lapse is Lapse.SUIT_PASSED and onto and link and link.onto:
        text = _("You put the {run} on the {card}, when the {cards} could have joined the {partner} in suit.")
        return text.format(
            run=run, card=run_name([onto]), cards=run_name(link.cards), partner=run_name([link.onto])
        )
    if step.lapse is Lapse.CARD_UNTURNED and turn:
        text = _("You moved the {run}, and left the card under the {cards} unturned.")
        return text.format(run=run, cards=run_name(turn.cards))
    if step.lapse is Lapse.HASTY_TURN:
        return _("You moved the {run} to turn a card, but other moves had to come first.").format(run=run)
    text = _("Moving the {run} to column {target} closed off a better plan.")
    return text.format(run=run, target=step.move.target + 1)


def describe_plan(position: Position, plan: tuple[Move, ...]) -> str:
    return suggested(position, Suggestion(plan[0], purpose_in(position, plan)))


def cost(step: Step) -> str:
    """Say what a move without a mark cost."""
    if step.wasted:
        return _("It was not needed: the same line wins without it.")
    if step.chance_before < MIN_JUDGED_CHANCE:
        return _("By now the chance was too slim to tell a good move from a bad one.")
    if step.cost < NEGLIGIBLE_COST:
        return _("It cost nothing.")
    count = points(step.cost)
    return ngettext("It cost {count} point.", "It cost {count} points.", count).format(count=count)


def luck(step: Step) -> str:
    if abs(step.luck) < NEGLIGIBLE_COST:
        return ""
    if step.move == DEAL:
        good = _("Good luck: the new row raised your chance from {before} to {after}.")
        bad = _("Bad luck: the new row cut your chance from {before} to {after}.")
    else:
        good = _("Good luck: the card that turned up raised your chance from {before} to {after}.")
        bad = _("Bad luck: the card that turned up cut your chance from {before} to {after}.")
    text = good if step.luck > 0 else bad
    return text.format(before=names.percent(step.chance_before_luck), after=names.percent(step.chance))
