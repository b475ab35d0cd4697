"""Living under a proxy's sub-path, whether or not the proxy strips it."""

from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send


class SubPathMiddleware:
    """Routes see every path with the root in front, as ASGI asks."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self.app, self.root = app, root

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            # A last slash is dropped, not redirected: behind a tunnel, a redirect could lead to localhost.
            path = scope["path"].rstrip("/")
            scope = {**scope, "root_path": self.root, "path": path}
            if path == self.root or not path:
                scope["path"] = f"{self.root}/"
            elif self.root and not self._is_whole(scope):
                scope["path"] = self.root + path
        await self.app(scope, receive, send)

    def _is_whole(self, scope: Scope) -> bool:
        """The start alone cannot tell: under the root `/games`, `/games/GAME/new` has been stripped."""
        return scope["path"].startswith(f"{self.root}/") and any(
            route.matches(dict(scope))[0] is not Match.NONE for route in scope["app"].routes
        )
