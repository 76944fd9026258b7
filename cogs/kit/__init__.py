"""What cogs build with: messages as data, answers to interactions, and safe names."""
