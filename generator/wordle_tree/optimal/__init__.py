"""`--strategy optimal`: choosing, ranking and solving openers, a job at a time."""
