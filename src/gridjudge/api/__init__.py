"""The use cases. Each takes plain values and returns a complete, immutable report."""
