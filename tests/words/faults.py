"""What can be wrong with a translation, short of its meaning."""

import re

from cogs.kit.translator import COMMAND
from engine.language.catalogs import TYPED

MAX_DESCRIPTION = 100
_VALUE = re.compile(r"\{[^{}]*\}")
_SLASH = re.compile(r"`/[a-z]+")
_NAME = re.compile(r"[-_\w]{1,32}")


def faults(message, forms):
    """Of one message of a template, given its translation's forms."""
    english = message.id if message.pluralizable else (message.id,)
    if not (forms and all(forms)):
        yield "it is missing"
        return
    optional = {"{n}"} if message.pluralizable else set()
    for form in forms:
        wanted, found = (set(_VALUE.findall(text)) for text in (english[-1], form))
        if wanted - optional != found - optional or re.search("[{}]", _VALUE.sub("", form)):
            yield f"its placeholders should be {sorted(wanted)}"
        if sorted(_SLASH.findall(form)) != sorted(_SLASH.findall(english[-1])):
            yield "its commands should stay as they are"
        if form.count("**") % 2 or form.count("`") % 2 or form.count("\n") != english[-1].count("\n"):
            yield "its Markdown or its lines do not match"
        yield from _past_discords_limits(message, english[-1], form)
    if ("{n}" in english[-1] and "{n}" not in forms[-1]) or ("{n}" in english[0] and "{n}" not in forms[0]):
        yield "it should show its number"


def _past_discords_limits(message, english, form):
    if (
        message.context == COMMAND
        and english.islower()
        and not (_NAME.fullmatch(form) and form == form.lower())
    ):
        yield "a command's name is one word in lower case, of at most 32 letters"
    elif message.context == COMMAND and len(form) > 32:
        yield "a command's name has at most 32 letters"
    if "commands" in dict(message.locations) and len(form) > MAX_DESCRIPTION:
        yield f"a description has at most {MAX_DESCRIPTION} letters"
    if message.context != TYPED and len(english) <= 45 and len(form) > 80:
        yield "what could be a label has at most 80 letters"
