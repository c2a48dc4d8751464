"""The routes, the WebSocket and the page shell shared by all games."""
