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
    last_table = None
    if writes := session.store.take_changes():
        last_table = compact_json(whole_view(scene._replace(activity=resting(scene.game))))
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
