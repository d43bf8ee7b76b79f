"""The New Game form."""

from spider import Unreadable, parse_number, parse_suits
from web.features.app import App
from web.features.dealer import Dealer
from web.page.dom import Event, by_id, listen
from web.screens import dealing
from web.words import problems
from web.words import screens as words


def install(app: App, dealer: Dealer) -> None:
    def show(_: str) -> None:
        others = [save for save in app.library.saves() if save.under_way and save.attempt != app.game.attempt]
        app.dialog.show(dealing.new_game(app.game.suits, app.settings.grade, others))
        refresh(None)

    def refresh(_: Event) -> None:
        if form := by_id("new-game"):
            rival = dealer.rival(parse_suits(form.elements.suits.value))
            by_id("new-warning").textContent = words.ends_game(rival) if rival else ""
            by_id("new-error").textContent = ""
            by_id("grades").disabled = bool(form.elements.number.value.strip())

    def submit(event: Event) -> None:
        event.preventDefault()
        fields = event.target.elements
        try:
            number = parse_number(fields.number.value) if fields.number.value.strip() else None
        except Unreadable as error:
            by_id("new-error").textContent = problems.BAD_ENTRY.format(cause=error)
            fields.number.focus()
            return
        app.configure(grade=fields.grade.value)
        dealer.deal_chosen(parse_suits(fields.suits.value), number)

    app.action("new-dialog", show)
    listen(app.dialog.element, "submit", submit)
    listen(app.dialog.element, "input", refresh)
