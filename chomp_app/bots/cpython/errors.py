"""A bot's error in Python's own words, without the referee's lines."""

import traceback


def trace(error: BaseException, file_name: str) -> str:
    step = error.__traceback__
    while step and step.tb_frame.f_code.co_filename != file_name:
        step = step.tb_next
    parts = traceback.TracebackException(type(error), error, step).format(chain=False)
    return "".join(part for part in parts if not part.startswith("Traceback (")).rstrip()
