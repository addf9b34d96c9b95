"""What a user can ask for. Each task joins readers, methods, engines and writers."""
