"""Live tables: seats, timers, bot turns and storage. No HTTP happens here."""
