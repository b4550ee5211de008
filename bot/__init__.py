"""The running bot: its command line, client, replies, actions and store."""
