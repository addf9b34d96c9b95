"""Fast solving, with no steps recorded. Nothing here is trusted: the certificate checks every answer."""
