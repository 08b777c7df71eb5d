"""What was seen, decided and found. Documents read nothing else."""

from lagwise.engine.record.metadata import Metadata, read_metadata
from lagwise.engine.record.record import FORMAT_VERSION, Record
from lagwise.engine.record.storage import decode, encode, is_intact, schema, sealed

__all__ = ["FORMAT_VERSION", "Metadata", "Record", "decode", "encode", "is_intact", "read_metadata", "schema", "sealed"]
