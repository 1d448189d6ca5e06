"""What the readers of other tools' maps share."""
