"""MiniPong: one paddle, one ball, three walls."""
