"""The bundled games. Each folder holds a whole game, found through its entry point."""
