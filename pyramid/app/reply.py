"""The reply to a request: a whole view, what happened, and the strings to store."""

from pyramid.app.session import Session
from pyramid.play.activity import resting
from pyramid.record.fields import compact_json
from pyramid.view.shapes import Reply
from pyramid.view.whole import whole_view


def make_reply(session: Session) -> Reply:
    """Draws the session as it stands, and hands over what has gathered for the page."""
    scene = session.scene
    view = whole_view(scene)
    events, session.events = session.events, []
    writes, at_rest, last_table = session.store.take_changes(), resting(scene.game), None
    # The next start paints the table at rest. After most moves that is this very view.
    if writes and (type(scene.activity), vars(scene.activity)) != (type(at_rest), vars(at_rest)):
        last_table = compact_json(whole_view(scene._replace(activity=at_rest)))
    notices = {message.key: message for message in session.store.notices}
    session.store.notices = []
    return Reply(
        table=view["table"],
        advice=view["advice"],
        selected=view["selected"],
        marks=view["marks"],
        odds=view["odds"],
        badges=view["badges"],
        verdict=view["verdict"],
        playback=view["playback"],
        events=events,
        notices=list(notices.values()),
        writes=writes,
        lastTable=last_table,
    )
