"""The real worker, with one more route that never answers. No game is slow enough on every machine."""

import sys

from zerosum.web import api, worker

real_respond = api.respond


def respond(route, body):
    while route == "stall":
        pass
    return real_respond(route, body)


api.respond = respond
worker.work(float(sys.argv[1]))
