"""The languages besides English: a gettext catalogue for each, and what runtimes need to speak them."""
