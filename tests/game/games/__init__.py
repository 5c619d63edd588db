"""Makes games for the engine and the core to play: maps, patches and recordings."""
