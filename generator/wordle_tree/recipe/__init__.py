"""One file that describes a site, and the update that redoes what is out of date."""
