"""The four languages: messages, built-in content, declension and sorting."""
