"""All markup, styles and document prose."""
