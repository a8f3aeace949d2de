"""The one file that holds everything of a device's. A file that is loaded may have been written by anyone."""
