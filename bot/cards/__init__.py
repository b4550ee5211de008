"""Results drawn as embeds and buttons."""
