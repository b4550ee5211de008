"""SQLite: records, the journal and the writer thread."""
