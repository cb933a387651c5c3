"""The notices that the licences of the site's third-party files ask for."""


def third_party_notices() -> bytes:
    return b""
