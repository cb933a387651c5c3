"""The ways to play. Each fills in `table.game.Game`, and names it `KIND` for `app.KINDS`."""
