"""The fallbacks for when rules are unclear: information criteria, and forecast errors at rolling origins."""
