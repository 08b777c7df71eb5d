"""From a record to documents. Every sentence and all markup are in the templates."""
