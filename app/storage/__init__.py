"""The database: tables, queries and the commit queue."""
