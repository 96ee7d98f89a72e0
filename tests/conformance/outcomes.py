"""A refusal is an outcome like any other."""


def outcome(function, given):
    try:
        return function(*given)
    except ValueError as error:
        return {"error": str(error)}
