"""`--strategy optimal`: evaluating openings, and racing them against each other."""
