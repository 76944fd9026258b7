"""Reads a message's components, and holds them to Discord's limits."""

from typing import NamedTuple

from tests.wire.errors import require

ROW, BUTTON, MENU, TEXT = 1, 2, 3, 10


class Control(NamedTuple):
    """A button, or a menu, whose label is its placeholder."""

    label: str
    custom_id: str
    type: int
    disabled: bool
    options: dict[str, str]
    """A menu's values, and how each reads."""

    @property
    def values(self):
        return list(self.options)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


def texts(parts):
    return [part["content"] for part in parts if part["type"] == TEXT]


def controls(parts):
    return tuple(
        Control(
            part.get("label") or part.get("placeholder") or (part.get("emoji") or {}).get("name", ""),
            part["custom_id"],
            part["type"],
            part.get("disabled", False),
            {option["value"]: option["label"] for option in part.get("options", ())},
        )
        for part in parts
        if "custom_id" in part
    )


def media(parts):
    for part in parts:
        for holder in part.get("items", (part,)):
            if item := holder.get("media") or holder.get("file"):
                require(len(holder.get("description") or "") <= 1024, "alt text is at most 1,024 characters")
                yield item


def custom_emoji(parts):
    """The id of each that a button or a menu's option wears."""
    wearers = [wearer for part in parts for wearer in part.get("options", (part,))]
    return {str(emoji["id"]) for wearer in wearers if (emoji := wearer.get("emoji")) and emoji.get("id")}


def check(parts, *, v2):
    if v2:
        require(len(parts) <= 40, "a message has at most 40 components")
        require(sum(map(len, texts(parts))) <= 4000, "a message has at most 4,000 characters of text")
        require(all(texts(parts)), "a text display cannot be empty")
    else:
        require(all(part["type"] < 9 for part in parts), "layout components need IS_COMPONENTS_V2")
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    require(len(ids) == len(set(ids)), "a custom_id cannot be duplicated")
    require(all(1 <= len(custom_id) <= 100 for custom_id in ids), "a custom_id is 1 to 100 characters")
    for part in parts:
        if part["type"] == ROW:
            kinds = [child["type"] for child in part["components"]]
            fits = len(kinds) == 1 or (set(kinds) == {BUTTON} and len(kinds) <= 5)
            require(fits, "a row holds 1 to 5 buttons, or one menu")
        elif part["type"] == BUTTON:
            require(len(part.get("label") or "") <= 80, "a button's label is at most 80 characters")
        elif part["type"] == MENU:
            _check_options(part.get("options", ()))


def _check_options(options):
    require(1 <= len(options) <= 25, "a menu has 1 to 25 options")
    require(len({option["value"] for option in options}) == len(options), "a menu's values must differ")
    for option in options:
        longest = max(len(option.get(key) or "") for key in ("label", "value", "description"))
        require(longest <= 100, "an option's label, value and description are at most 100 characters")
