"""Uploads in one write. aiohttp's own forms take nine, and about as long again as the rest of a request."""

from collections.abc import Iterable, Iterator, Mapping
from secrets import token_hex
from typing import Any

import aiohttp


class WholeForm:
    """Stands in for a session, for the one request that sends these fields. Their names are ours."""

    def __init__(self, session: aiohttp.ClientSession, fields: Iterable[Mapping[str, Any]]) -> None:
        self._session, self._fields = session, fields

    def request(self, method: str, url: str, *, data: object, headers: Mapping[str, str], **rest: Any) -> Any:
        boundary = token_hex(16)
        headers = {**headers, aiohttp.hdrs.CONTENT_TYPE: f"multipart/form-data; boundary={boundary}"}
        return self._session.request(
            method, url, data=b"".join(self._pieces(boundary)), headers=headers, **rest
        )

    def _pieces(self, boundary: str) -> Iterator[bytes]:
        for field in self._fields:
            head, value = (
                f'--{boundary}\r\nContent-Disposition: form-data; name="{field["name"]}"',
                field["value"],
            )
            if "filename" in field:
                head += f'; filename="{field["filename"]}"\r\nContent-Type: {field["content_type"]}'
            yield f"{head}\r\n\r\n".encode()
            yield value.encode() if isinstance(value, str) else value.read()
            yield b"\r\n"
        yield f"--{boundary}--\r\n".encode()
