"""The static site: view models, and the pages rendered from them."""
