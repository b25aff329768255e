"""The rules of both games, on the standard library alone.

phone/web/game/ is its twin in JavaScript, file by file, but for dealing. Change both.
"""
