"""The screens that the page must fit, as options for a Playwright context."""


def screen(width, height, *, touch):
    return {"viewport": {"width": width, "height": height}, "has_touch": touch, "is_mobile": touch}


SCREENS = {
    "phone": screen(360, 640, touch=True),
    "landscape": screen(640, 360, touch=True),
    "tablet": screen(768, 1024, touch=True),
    "desktop": screen(1280, 800, touch=False),
}
