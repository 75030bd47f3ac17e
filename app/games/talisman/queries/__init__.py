"""Read-only questions about a state. They import no rule, and form no cycle."""
