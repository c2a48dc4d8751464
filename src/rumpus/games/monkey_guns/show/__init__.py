"""What people are shown: the view, labels, previews and the log. No rule is made here."""
