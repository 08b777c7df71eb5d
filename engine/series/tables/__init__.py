"""From a file or a DataFrame to the rows of one or many series."""
