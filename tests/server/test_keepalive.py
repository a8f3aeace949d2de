"""A socket is pinged once its peer has been quiet for the whole interval, and no sooner."""

from types import SimpleNamespace

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from kingspalace.server.routes.socket import SocketProtocol


def test_a_peer_that_spoke_lately_is_pinged_an_interval_after_that(monkeypatch):
    now, timers, pings = 100, [], []
    monkeypatch.setattr(WebSocketsSansIOProtocol, "send_keepalive_ping", lambda _: pings.append(now))
    protocol = SocketProtocol.__new__(SocketProtocol)
    protocol.loop = SimpleNamespace(time=lambda: now, call_later=lambda *timer: timers.append(timer))
    protocol.ping_interval, protocol.heard_at = 20, 95
    protocol.send_keepalive_ping()
    [(wait, ring)] = timers
    now += wait
    ring()
    assert pings == [115]
