"""The vocabulary of games: payoffs, mixes, the certificate, exact pivoting, errors and limits."""
