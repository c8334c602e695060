"""From trees, tables and books to a site on disk, with a record of what it was made from."""
