"""The parts of the text writer: line breaking, mathematics, tables and the graph."""
