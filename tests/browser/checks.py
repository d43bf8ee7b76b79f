import json
import re

from playwright.sync_api import expect

# Lets a test stand between the page and its worker: `window.intercept(request)` may return an answer
# to give in the worker's place, or "swallow" to let the request hang.
INTERCEPT_WORKER = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data, ...rest) {
  const request = typeof data === "string" && JSON.parse(data);
  const answer = request?.kind && window.intercept?.(request);
  if (!answer) return post.call(this, data, ...rest);
  const event = new MessageEvent("message", {data: JSON.stringify({job: request.job, answer})});
  if (answer !== "swallow") setTimeout(() => this.dispatchEvent(event));
};
"""


def says(player, pattern):
    expect(player.page.locator("#message")).to_contain_text(re.compile(pattern))


def figure_is(player, name, value):
    expect(player.page.locator(f"#{name}")).to_have_text(str(value))


def dialog(player):
    return player.page.locator("dialog[open]")


def documents(player, kind):
    return [json.loads(text) for key, text in player.storage().items() if key.startswith(f"spider.{kind}.")]


def outcomes(player):
    return sorted(record["outcome"] for record in documents(player, "record"))


def statistics(player):
    player.press("Escape")
    player.choose("menu", "Statistics")
    names, values = (player.page.locator(f".numbers {part}").all_inner_texts() for part in ("dt", "dd"))
    return dict(zip(names, values, strict=True))
