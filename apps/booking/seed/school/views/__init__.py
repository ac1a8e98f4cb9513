from flask import abort, g


def require(*roles):
    if g.user["role"] not in roles:
        abort(403)


def whole_number(text, low, high):
    try:
        number = int(text)
    except (TypeError, ValueError):
        return None
    return number if low <= number <= high else None
