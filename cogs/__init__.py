"""Slash commands, clicks and forms: each reads its input, runs an action and sends the card."""
