"""Speed, memory and accuracy measurements. docs/benchmarks.md gives the commands and results."""
