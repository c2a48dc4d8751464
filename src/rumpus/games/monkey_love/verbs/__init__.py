"""What cards do. Each verb is one class: how it is written, its rule, its words and its worth."""
