"""Characters as text: write-ups in the forms people use, and the bot's own export."""
