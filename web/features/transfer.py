"""Export and import."""

import js
from pyodide.ffi import JsException

from spider import Unreadable
from web.features.app import App
from web.model import backup
from web.page.dom import Element, Errand, Event, Timer, by_id, document, listen, plain
from web.screens import menus
from web.words import problems
from web.words import screens as words

_FILE_NAME = "spider-solitaire.json"


def install(app: App) -> None:
    importing, releasing = Errand(), Timer()

    def export(_: str) -> None:
        app.save_quietly()
        link = document.createElement("a")
        blob = js.Blob.new(plain([backup.export(app.library)]), plain({"type": "application/json"}))
        link.href, link.download = js.URL.createObjectURL(blob), _FILE_NAME
        link.click()
        releasing.after(10, lambda: js.URL.revokeObjectURL(link.href))

    async def read(file: Element) -> None:
        try:
            backup.check_size(file.size)
            checked = backup.read_backup((await file.arrayBuffer()).to_bytes())
        except (Unreadable, JsException) as error:
            text = problems.BAD_IMPORT.format(cause=error)
        else:
            text = words.imported(*backup.merge(app.library, checked))
            if not app.store.saving:
                text = problems.NOT_SAVING
            app.catch_up()
        app.dialog.show(menus.data())
        by_id("data-note").textContent = text

    def file_chosen(event: Event) -> None:
        if event.target.id == "import-file" and event.target.files.length:
            importing.start(read(event.target.files.item(0)))

    app.action("data", lambda _: app.dialog.show(menus.data()))
    app.action("export", export)
    app.action("import", lambda _: by_id("import-file").click())
    listen(app.dialog.element, "change", file_chosen)
