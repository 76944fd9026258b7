"""Which tournament a tap is for, and who may manage it."""

from cogs.kit.reply import Reply
from cogs.words import tr
from engine.hosting.host import Gone
from engine.organising.tournaments.director import GONE, Director
from engine.organising.tournaments.tournament import Tournament
from engine.refusals import Refusal


async def tapped(director: Director, reply: Reply, tournament_id: str) -> Tournament:
    """A restored database may have given a message's number to another tournament."""
    tournament, message = await director.tournament(int(tournament_id)), reply.interaction.message
    if message and message.id < tournament.origin:
        raise Gone(tr(GONE))
    return tournament


async def managed(director: Director, reply: Reply, tournament_id: str) -> Tournament:
    tournament = await tapped(director, reply, tournament_id)
    in_charge = reply.venue.guild == tournament.venue.guild and manages_events(reply)
    if not (in_charge or reply.user == tournament.organiser):
        raise Refusal(
            tr("Only its organiser, or someone who manages this server or its events, can do that.")
        )
    return tournament


def manages_events(reply: Reply) -> bool:
    return bool(reply.managed_guild) or reply.interaction.permissions.manage_events
