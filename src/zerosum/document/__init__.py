"""What a worked solution is made of, in no format."""
