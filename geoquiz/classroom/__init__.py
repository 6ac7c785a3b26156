"""A class on phones: who is in the room, what they play, and what each screen is shown.

It knows no socket. The server hands it messages, and it hands messages back.
"""
