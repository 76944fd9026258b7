"""Discord's refusals, by their JSON error codes."""

import math

CODES = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10014: (404, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
}


class Refused(Exception):
    def __init__(self, code=0, *, status=None, reason=None):
        usual_status, usual_reason = CODES.get(code, (400, "Refused"))
        self.code = code
        self.status = status or usual_status
        self.body = {"message": reason or usual_reason, "code": code}
        self.headers = {}
        super().__init__(f"{self.status} ({code}) {self.body['message']}")


class RateLimited(Refused):
    def __init__(self, retry_after, *, everywhere=False, code=0):
        super().__init__(code, status=429, reason="You are being rate limited.")
        self.body |= {"retry_after": math.ceil(retry_after * 1000) / 1000, "global": everywhere}
        self.headers["Retry-After"] = str(math.ceil(retry_after))
        self.headers["X-RateLimit-Scope"] = "global" if everywhere else "user"
        if everywhere:
            self.headers["X-RateLimit-Global"] = "true"


def require(condition, rule):
    if not condition:
        raise Refused(50035, reason=f"Invalid Form Body: {rule}")
